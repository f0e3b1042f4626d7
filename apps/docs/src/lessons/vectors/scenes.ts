import { type Rect, type Vec, vec } from '@carom/core';
import { pair } from '../../parts/graph-paper.ts';
import { shown } from '../../parts/numbers.ts';

/** With the origin near the top left corner, as on a screen. */
export const SCREEN: Rect = { x: -1, y: -1, width: 16, height: 8.6 };
/** With the origin in the middle. */
export const PAPER: Rect = { x: -10, y: -5.7, width: 20, height: 11.4 };
export const CLOSE_UP: Rect = { x: -6.5, y: -3.6, width: 13, height: 7.2 };

export const START: Vec = { x: 2, y: 5 };
export const TARGET: Vec = { x: 10, y: 2 };
export const MOVE: Vec = { x: 4, y: 3 };
export const WALL: Vec = { x: 4, y: 2 };

/** The numbers that the text quotes. */
export const WORKED = {
  start: pair(START),
  target: pair(TARGET),
  toTarget: pair(vec.sub(TARGET, START)),
  move: pair(MOVE),
  length: shown(vec.length(MOVE)),
  unit: pair(vec.unit(MOVE)),
  wall: pair(WALL),
  left: pair(vec.leftNormal(WALL)),
  right: pair(vec.scale(vec.leftNormal(WALL), -1)),
};
