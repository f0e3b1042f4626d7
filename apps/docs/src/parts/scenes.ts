import {
  type Ball,
  type CircleShape,
  type Rect,
  type Scene,
  type SceneBall,
  type SegmentShape,
  type Shape,
  type Vec,
  vec,
} from '@carom/core';

export const AT_REST: Vec = { x: 0, y: 0 };

/** A figure's scene. A ball with no velocity is at rest. */
export function sceneWith(
  view: Rect | undefined,
  balls: readonly (Ball | SceneBall)[],
  ...obstacles: Shape[]
): Scene {
  return {
    version: 1,
    ...(view && { view }),
    balls: balls.map((ball) => ({ velocity: AT_REST, ...ball })),
    obstacles,
  };
}

export function ballAt(
  x: number,
  y: number,
  vx: number,
  vy: number,
  radius: number = 11,
): SceneBall {
  return { center: { x, y }, radius, velocity: { x: vx, y: vy } };
}

export function pegAt(x: number, y: number, radius: number): CircleShape {
  return { kind: 'circle', center: { x, y }, radius };
}

export function wallFrom(start: Vec, end: Vec): SegmentShape {
  return { kind: 'segment', start, end };
}

export function cornersOf({ x, y, width, height }: Rect): Vec[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** The four walls of a room. */
export function wallsRound(room: Rect): SegmentShape[] {
  return cornersOf(room).map((start, index, all) => wallFrom(start, all[(index + 1) % 4] ?? start));
}

/** An item that a lesson's own scene is known to have. */
export function nth<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new Error(`The scene has no item ${index}`);
  return item;
}

export function centerOf(shape: Shape): Vec {
  return shape.kind === 'segment' ? vec.lerp(shape.start, shape.end, 0.5) : shape.center;
}

/** In degrees, from 0 to 180. */
export function angleBetween(a: Vec, b: Vec): number {
  return vec.toDeg({ x: vec.dot(a, b), y: Math.abs(vec.cross(a, b)) });
}
