import { vec, type Rect, type Vec } from '@carom/core';

export function middleOf({ x, y, width, height }: Rect): Vec {
  return { x: x + width / 2, y: y + height / 2 };
}

export function meanOf(points: readonly Vec[]): Vec {
  return vec.scale(points.reduce(vec.add, { x: 0, y: 0 }), 1 / Math.max(points.length, 1));
}

export function cornersOf({ x, y, width, height }: Rect): Vec[] {
  const [right, bottom] = [x + width, y + height];
  return [
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
  ];
}

export function rectAround(points: readonly Vec[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function widened({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function contains(rect: Rect, { x, y }: Vec): boolean {
  return x >= rect.x && y >= rect.y && x <= rect.x + rect.width && y <= rect.y + rect.height;
}

/** The size of the largest coordinate in it. */
export function magnitudeOf({ x, y, width, height }: Rect): number {
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(x + width), Math.abs(y + height));
}
