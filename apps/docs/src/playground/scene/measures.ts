import { shapeBounds, vec, type Rect, type Scene, type Vec } from '@carom/core';
import { shapeOf } from './items.ts';

export const BLANK_VIEW: Rect = { x: 0, y: 0, width: 340, height: 200 };
const MARGIN = 1.25;

/** The least of 1, 2, 5, 10… (or 0.5, 0.2…) that is no less than `size`. */
export function roundSize(size: number): number {
  const power = Math.floor(Math.log10(size));
  const sizes = [1, 2, 5, 10].map((digit) => Number(`${digit}e${power}`));
  return sizes.find((round) => round >= size) ?? size;
}

/** Drops the noise of binary arithmetic, so that 0.1 and 0.2 make 0.3. */
export function clean(value: number): number {
  return Number(value.toPrecision(15)) + 0;
}

export function roundTo(value: number, step: number): number {
  return clean(Math.round(value / step) * step);
}

export function middleOf({ x, y, width, height }: Rect): Vec {
  return { x: x + width / 2, y: y + height / 2 };
}

/** A rectangle with numbers no longer than an eye can tell apart. */
export function roundRect({ x, y, width, height }: Rect): Rect {
  const step = roundSize(Math.min(width, height) / 300);
  const round = (value: number): number => roundTo(value, step);
  return { x: round(x), y: round(y), width: round(width), height: round(height) };
}

/** The scene's own view, or else one around its items and the move of its first ball. */
export function homeView(scene: Scene): Rect {
  if (scene.view) return scene.view;
  const shapes = [...scene.balls, ...scene.obstacles].map(shapeOf);
  const [ball] = scene.balls;
  if (ball) shapes.push(shapeOf({ ...ball, center: vec.add(ball.center, ball.velocity) }));
  if (shapes.length === 0) return BLANK_VIEW;

  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const shape of shapes) {
    // An arc's centre has a handle, so it takes the room of its whole circle.
    const { x, y, width, height } =
      shape.kind === 'segment' ? shapeBounds(shape) : squareAround(shape.center, shape.radius);
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  const longest = Math.max(right - left, bottom - top) || Math.hypot(left, top) || 1;
  const width = Math.max(right - left, longest / 3) * MARGIN;
  const height = Math.max(bottom - top, longest / 3) * MARGIN;
  return { x: (left + right - width) / 2, y: (top + bottom - height) / 2, width, height };
}

/** Where the editor's camera starts: a little further back, so that the frame's edge shows. */
export function homeCamera(scene: Scene): Rect {
  const { x, y, width, height } = homeView(scene);
  const edge = Math.min(width, height) * 0.04;
  return { x: x - edge, y: y - edge, width: width + 2 * edge, height: height + 2 * edge };
}

function squareAround({ x, y }: Vec, radius: number): Rect {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}
