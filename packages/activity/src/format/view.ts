import { outlineBounds, shapeBounds, type Ball, type Rect, type Scene } from '@carom/core';

const MARGIN = 0.12;
const FLATTEST = 3;

export const discBounds = ({ center, radius }: Ball): Rect =>
  shapeBounds({ kind: 'circle', center, radius });

export function grown({ x, y, width, height }: Rect, across: number, down: number = across): Rect {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

/** The scene's own view, or else one that holds all of it. */
export function viewOf({ view, balls, obstacles, outlines = [], notes = [] }: Scene): Rect {
  if (view) return view;
  const all = [
    ...balls.map(discBounds),
    ...obstacles.map((one) => shapeBounds(one)),
    ...outlines.map((one) => outlineBounds(one)),
    ...notes.map(({ at }) => discBounds({ center: at, radius: 0 })),
  ];
  const [x, y] = [Math.min(...all.map((one) => one.x)), Math.min(...all.map((one) => one.y))];
  const width = Math.max(...all.map((one) => one.x + one.width)) - x;
  const height = Math.max(...all.map((one) => one.y + one.height)) - y;
  const size = Math.max(width, height) || 1;
  const padding = (side: number): number => Math.max(0, size / FLATTEST - side) / 2 + MARGIN * size;
  return grown({ x, y, width, height }, padding(width), padding(height));
}
