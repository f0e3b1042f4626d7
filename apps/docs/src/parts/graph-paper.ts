import type { Rect, Scene, Vec } from '@carom/core';
import { clampToRect, type Constraint, snapToGrid } from '@carom/react';
import { shown } from './numbers.ts';
import { sceneWith } from './scenes.ts';

export const ORIGIN: Vec = { x: 0, y: 0 };

/** A vector as a lesson prints it. */
export function pair({ x, y }: Vec, places: number = 2): string {
  return `(${shown(x, places)}, ${shown(y, places)})`;
}

/** A number as a factor in a product, in brackets if it is negative. */
export function factor(value: number): string {
  return value < 0 ? `(${shown(value, 2)})` : shown(value, 2);
}

/** Keeps a handle on the crossings of the grid, and clear of the view's edge. */
export function onPaper({ x, y, width, height }: Rect, spacing: number = 1): Constraint[] {
  const [left, top] = [Math.ceil(x + 0.5), Math.ceil(y + 0.5)];
  const [right, bottom] = [Math.floor(x + width - 0.5), Math.floor(y + height - 0.5)];
  return [
    snapToGrid(spacing),
    clampToRect({ x: left, y: top, width: right - left, height: bottom - top }),
  ];
}

/** For the playground, which has no bare arrows: a small ball that moves by this one. */
export function sceneOfMove(view: Rect, velocity: Vec, center: Vec = ORIGIN): Scene {
  return sceneWith(view, [{ center, radius: 0.5, velocity }]);
}
