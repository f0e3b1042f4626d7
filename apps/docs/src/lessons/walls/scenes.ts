import { explainSweep, type Scene, type SceneBall, type SegmentShape } from '@carom/core';
import { shown } from '../../parts/numbers.ts';
import { stepOf } from '../../parts/steps.ts';

// Both walls have the slope 7 in 24, so that the worked numbers are whole.
export const WALL: SegmentShape = {
  kind: 'segment',
  start: { x: 102, y: 134 },
  end: { x: 198, y: 106 },
};
/** So long that its ends are never in reach. */
export const FLOOR: SegmentShape = {
  kind: 'segment',
  start: { x: -810, y: 400 },
  end: { x: 1110, y: -160 },
};
export const FALLING: SceneBall = {
  center: { x: 50, y: 45 },
  radius: 16,
  velocity: { x: 187.2, y: 70.4 },
};
export const FALL = explainSweep(FALLING, FALLING.velocity, FLOOR);

const CLIPPING: SceneBall = { center: { x: 30, y: 60 }, radius: 14, velocity: { x: 84, y: 96 } };
export const CLIP = explainSweep(CLIPPING, CLIPPING.velocity, WALL);

/** A ball that misses the side and clips the start. */
export const ON_THE_END: Scene = {
  version: 1,
  view: { x: 0, y: 20, width: 290, height: 160 },
  balls: [CLIPPING],
  obstacles: [WALL],
};

const { height, r, closing, t } = stepOf(FALL, 'wall').values;

/** The numbers that the text quotes. */
export const WORKED = {
  height: shown(height),
  r: shown(r),
  closing: shown(closing),
  t: shown(t, 2),
  v: shown(stepOf(FALL, 'move').values.v),
  sideT: shown(stepOf(CLIP, 'wall').values.t, 2),
  sideS: shown(stepOf(CLIP, 'extent').values.fraction, 2),
  startT: shown(stepOf(CLIP, 'tip', 'start').values.t, 2),
};
