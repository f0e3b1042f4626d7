import { type ArcShape, explainSweep, type Scene, type SceneBall } from '@carom/core';
import { shown } from '../../parts/numbers.ts';
import { stepOf } from '../../parts/steps.ts';

const BALL: SceneBall = { center: { x: 244, y: 126 }, radius: 8, velocity: { x: -136, y: -48 } };
const ARC: ArcShape = {
  kind: 'arc',
  center: { x: 170, y: 90 },
  radius: 30,
  startDeg: 135,
  endDeg: 315,
};

/** The worked example: a ball that comes in through the gap. */
export const INTO_THE_CUP: Scene = {
  version: 1,
  view: { x: 92, y: 40, width: 192, height: 112 },
  balls: [BALL],
  obstacles: [ARC],
};

export const SWEEP = explainSweep(BALL, BALL.velocity, ARC);

/** The numbers that the text quotes. */
export const WORKED = {
  outer: shown(stepOf(SWEEP, 'range', 'outer').values.t, 2),
  outerSide: shown(stepOf(SWEEP, 'span', 'outer').values.side),
  inner: shown(stepOf(SWEEP, 'range', 'inner').values.t, 2),
  innerSide: shown(stepOf(SWEEP, 'span', 'inner').values.side),
};
