/** A place in a figure, as fractions of its picture. */
export type Point = readonly [x: number, y: number];

export interface Solutions {
  /** For each `Task` in turn: how its status ends, and the drags, by handle, that meet its goals. */
  figures: [status: RegExp, ...drags: [handle: string, ...way: Point[]][]][];
  /** By name: a right answer worked out apart from the exercise, and wrong ones with their English hints. */
  exercises: Record<string, { right: unknown; wrong: [answer: unknown, hint: RegExp][] }>;
}

export const BALL = 'balls.0.center';
export const MOVE = 'balls.0.velocity';
export const PEG = 'obstacles.0.center';

/** Turns a scene's coordinates into a `Point`, for a view that fills its picture. */
export function placesIn(view: { x: number; y: number; width: number; height: number }) {
  return (x: number, y: number): Point => [(x - view.x) / view.width, (y - view.y) / view.height];
}

/** The drags that take a figure's slider to these shares of its range, in turn. */
export function slide(name: string, ...shares: number[]): [string, Point][] {
  return shares.map((share) => [name, [0.5 + 0.94 * (share - 0.5), 0.92]]);
}
