import { type Ball, type CircleShape, explainSweep, sweep, type Vec, vec } from '@carom/core';
import { shown } from '../../parts/numbers.ts';
import { stepOf } from '../../parts/steps.ts';
import { schoolbook } from './schoolbook.ts';

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';

export function power(base: number, exponent: number): string {
  const digits = `${exponent}`.replace(/\d/g, (digit) => RAISED.charAt(Number(digit)));
  return `${base}${digits.replace('-', '⁻')}`;
}

/** A very large or very small number, as 7.1 × 10⁻¹⁵. */
export function scientific(value: number): string {
  if (value === 0) return '0';
  const [digits, exponent] = value.toExponential(1).split('e');
  if (Math.abs(Number(exponent)) < 3) return shown(Number(value.toPrecision(2)), 3);
  const tens = power(10, Number(exponent));
  return Number(digits) === 1 ? tens : `${shown(Number(digits))}\u00a0×\u00a0${tens}`;
}

export const BALL: Ball = { center: { x: 26, y: 62 }, radius: 13 };
export const PEG: CircleShape = { kind: 'circle', center: { x: 186, y: 62 }, radius: 30 };
export const AIMS: readonly number[] = Array.from({ length: 61 }, (_, index) => 2 * index - 60);
export const moveFor = (aim: number): Vec => ({ x: 240, y: aim });

export interface Landing {
  readonly ball: Ball;
  readonly peg: CircleShape;
  /** As a program would measure it. On paper it is 0. */
  readonly gap: number;
}

/** Where the solver stops the ball, in a scene `scale` times the size. */
export function landing(aim: number, scale: number = 1): Landing {
  const peg = { ...PEG, center: vec.scale(PEG.center, scale), radius: PEG.radius * scale };
  const start = { center: vec.scale(BALL.center, scale), radius: BALL.radius * scale };
  const hit = sweep(start, vec.scale(moveFor(aim), scale), peg);
  if (!hit) throw new Error(`The aim ${aim} misses the peg`);
  const gap = vec.distance(hit.center, peg.center) - (peg.radius + start.radius);
  return { ball: { ...start, center: hit.center }, peg, gap };
}

export function worstGap(scale: number): number {
  return Math.max(...AIMS.map((aim) => Math.abs(landing(aim, scale).gap)));
}

export const FAR_PEG: CircleShape = { kind: 'circle', center: { x: 0, y: 0 }, radius: 34 };
export const FAR_BALL = { y: -30, radius: 16 };

/** Where each method stops a ball that comes from `distance` to the left. */
export function fromAfar(distance: number): { solver: Vec | null; formula: Vec | null } {
  const ball = { center: { x: -distance, y: FAR_BALL.y }, radius: FAR_BALL.radius };
  const v = { x: 2 * distance, y: 0 };
  const t = schoolbook(ball, v, FAR_PEG);
  return {
    solver: sweep(ball, v, FAR_PEG)?.center ?? null,
    formula: t === null ? null : vec.addScaled(ball.center, v, t),
  };
}

const FAR = 1e10;
const farSweep = explainSweep(
  { center: { x: -FAR, y: FAR_BALL.y }, radius: FAR_BALL.radius },
  { x: 2 * FAR, y: 0 },
  FAR_PEG,
);
const { moveBack } = stepOf(farSweep, 'triangle').values;
const gaps = AIMS.map((aim) => landing(aim).gap);
const spacingAt = (value: number): number => Number.EPSILON * 2 ** Math.floor(Math.log2(value));

/** The numbers that the text quotes. */
export const WORKED = {
  sum: `${0.1 + 0.2}`,
  near: scientific(spacingAt(100)),
  shots: shown(gaps.length),
  inside: shown(gaps.filter((gap) => gap < 0).length),
  short: shown(gaps.filter((gap) => gap > 0).length),
  exact: shown(gaps.filter((gap) => gap === 0).length),
  worst: scientific(worstGap(1)),
  moveBack: shown(moveBack),
  squared: shown(moveBack && moveBack ** 2),
  coarse: shown(spacingAt(FAR * FAR)),
};
