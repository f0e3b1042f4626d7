import { type Rect, type Vec, vec } from '@carom/core';
import { pair } from '../../parts/graph-paper.ts';
import { shown } from '../../parts/numbers.ts';

export const VIEW: Rect = { x: -7, y: -3.7, width: 17, height: 9.4 };
export const CLOSE_UP: Rect = { x: -3, y: -1.6, width: 11.6, height: 6.2 };

/** The line that the shadows fall on runs this way. */
export const LINE: Vec = { x: 4, y: 3 };
export const U: Vec = vec.unit(LINE);
export const A: Vec = { x: 5, y: 1 };

/** The signed length of a's shadow. Whole numbers go in first, so that a right angle gives exactly 0. */
export function shadowOf(a: Vec): number {
  return vec.dot(a, LINE) / vec.length(LINE);
}

/** The numbers that the text quotes. */
export const WORKED = {
  u: pair(U),
  ux: shown(U.x),
  uy: shown(U.y),
  a: pair(A),
  ax: shown(A.x),
  ay: shown(A.y),
  shadow: shown(shadowOf(A)),
};
