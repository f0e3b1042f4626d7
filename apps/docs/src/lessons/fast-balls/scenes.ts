import { type CircleShape, explainSweep, type Rect, type SceneBall } from '@carom/core';
import { shown } from '../../parts/numbers.ts';
import { stepOf } from '../../parts/steps.ts';

// The worked example, placed so that its triangle has whole sides.
export const VIEW: Rect = { x: 4, y: 2, width: 300, height: 160 };
export const BALL: SceneBall = {
  center: { x: 34, y: 108 },
  radius: 18,
  velocity: { x: 240, y: -70 },
};
export const PEG: CircleShape = { kind: 'circle', center: { x: 207.28, y: 94.96 }, radius: 42 };
export const SWEEP = explainSweep(BALL, BALL.velocity, PEG);

const { reach, vn, moveBack } = stepOf(SWEEP, 'triangle').values;
const { along, v, t } = stepOf(SWEEP, 'range').values;

/** The numbers that the text quotes. */
export const WORKED = {
  reach: shown(reach),
  vn: shown(vn),
  moveBack: shown(moveBack),
  along: shown(along),
  travelled: shown(t && t * v),
  v: shown(v),
  t: shown(t, 3),
};
