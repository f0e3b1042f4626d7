import type { Ball, CircleShape, Rect, Vec } from '@carom/core';
import { shown } from '../../parts/numbers.ts';
import { windowOf } from './frames.ts';

export const VIEW: Rect = { x: 0, y: 0, width: 300, height: 100 };
export const BALL: Ball = { center: { x: 22, y: 44 }, radius: 10 };
export const PEG: CircleShape = { kind: 'circle', center: { x: 182, y: 44 }, radius: 16 };
/** How far the ball can go and stay in view. */
export const RUN = 266;
export const FAST: Vec = { x: 80, y: 0 };
export const STEADY: Vec = { x: 36, y: 0 };

const width = windowOf(BALL, FAST, PEG)?.width ?? null;

/** The numbers that the text quotes. */
export const WORKED = {
  window: shown(width),
  fast: shown(FAST.x),
  chance: shown(width && (100 * width) / FAST.x, 0),
  steady: shown(STEADY.x),
};
