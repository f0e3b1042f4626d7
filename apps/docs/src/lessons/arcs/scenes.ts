import {
  arcGeometry,
  type ArcShape,
  explainSweep,
  type Rect,
  type SceneBall,
  type Step,
  vec,
} from '@carom/core';
import { pair as coordinates } from '../../parts/graph-paper.ts';
import { shown } from '../../parts/numbers.ts';
import { pointOf, stepOf } from '../../parts/steps.ts';

export const VIEW: Rect = { x: 20, y: 10, width: 260, height: 165 };
export const DOME: ArcShape = {
  kind: 'arc',
  center: { x: 170, y: 88 },
  radius: 50,
  startDeg: 135,
  endDeg: 315,
};
export const BALL: SceneBall = {
  center: { x: 60, y: 150 },
  radius: 12,
  velocity: { x: 120, y: -126 },
};

/** The solver's test of the ring's point at this angle: that of a small ball fired from the centre. */
export function spanStepAt(arc: ArcShape, deg: number): Extract<Step, { kind: 'span' }> {
  const { center, radius } = arc;
  return stepOf(
    explainSweep({ center, radius: 1 }, vec.fromDeg(deg, radius), arc),
    'span',
    'inner',
  );
}

const SWEEP = explainSweep(BALL, BALL.velocity, DOME);
const SPAN = stepOf(SWEEP, 'span', 'outer');
const { start, end } = arcGeometry(DOME);

/** The numbers that the text quotes. */
export const WORKED = {
  center: coordinates(DOME.center),
  R: shown(DOME.radius),
  startDeg: shown(DOME.startDeg),
  endDeg: shown(DOME.endDeg),
  start: coordinates(start),
  end: coordinates(end),
  t: shown(stepOf(SWEEP, 'range', 'outer').values.t, 2),
  q: coordinates(pointOf(SPAN, 'contact')),
  side: shown(SPAN.values.side),
};
