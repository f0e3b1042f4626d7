import { type Shape, shapeBounds, type Vec, vec } from '@carom/core';
import { createDraw, type Draw } from '../../parts/draw.ts';
import type { Stage } from '../stages.ts';
import { type Case, FIELD, type Question, solve } from './case.ts';

// Fixed, so that everyone is graded on the same cases.
const SEED = 20_240_229;
const POOL_SIZE = 6000;
const NUDGES = [0, 90, 180, 270].map((deg) => vec.fromDeg(deg + 20, 1.5));

function drawShape(stage: Stage, draw: Draw): Shape {
  const center = { x: draw(140, 240), y: draw(80, 120) };
  if (stage === 'circle') return { kind: stage, center, radius: draw(20, 50) };
  if (stage === 'arc') {
    const startDeg = draw(0, 315, 45);
    const endDeg = (startDeg + draw(90, 270, 45)) % 360 || 360;
    return { kind: stage, center, radius: draw(40, 70), startDeg, endDeg };
  }
  const half = { x: draw(0, 1, 1) * draw(-70, 70), y: draw(30, 60) * draw(-1, 1, 2) };
  return { kind: stage, start: vec.sub(center, half), end: vec.add(center, half) };
}

function drawQuestion(stage: Stage, draw: Draw): Question {
  const center = { x: draw(30, 330), y: draw(30, 170) };
  const end = { x: draw(30, 330), y: draw(0, 2, 1) === 0 ? center.y : draw(30, 170) };
  return {
    ball: { center, radius: draw(10, 20) },
    v: vec.sub(end, center),
    shape: drawShape(stage, draw),
  };
}

/** Ordinary cases in round numbers, for the families to choose from. */
export function poolFor(stage: Stage): Case[] {
  const draw = createDraw(SEED);
  return Array.from({ length: POOL_SIZE }, () => drawQuestion(stage, draw))
    .filter(({ v }) => vec.length(v) >= 60)
    .map(solve)
    .sort((a, b) => awkwardness(a) - awkwardness(b));
}

/** Whether a nudge leaves the answer much the same, so that rounding cannot fail right code. */
export function isClearCut(one: Case): boolean {
  const kindOf = ({ hit, startsSunk }: Case): string =>
    `${startsSunk} ${hit?.contacts.map(({ feature }) => feature).join()} ${hit?.t === 0}`;
  const nudged = (by: Vec): Case[] => [
    solve({ ...one, ball: { ...one.ball, center: vec.add(one.ball.center, by) } }),
    solve({ ...one, v: vec.add(one.v, by) }),
  ];
  return NUDGES.flatMap(nudged).every((other) => kindOf(other) === kindOf(one));
}

/** Lower for a case that is easier to picture: level, left to right, and with room to see. */
function awkwardness({ ball, v, shape }: Case): number {
  const { x, width } = shapeBounds(shape);
  const isSlanted = shape.kind === 'segment' && width > 0;
  const isSkewed = shape.kind === 'arc' && (shape.startDeg % 90 !== 0 || shape.endDeg % 90 !== 0);
  const cramped = 1 - (Math.abs(v.x) + Math.abs(x - ball.center.x)) / (2 * FIELD.width);
  return 4 * Number(v.y !== 0) + 2 * Number(isSlanted || isSkewed) + Number(v.x < 0) + cramped;
}
