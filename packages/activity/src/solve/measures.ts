import { BALL_QUANTITIES, totalOf, unitOf as unitOfDimension, vec } from '@carom/core';
import type { QuantityRule, Scene } from '@carom/core';
import type { Measure } from '../format/types.ts';
import type { Moment } from './moment.ts';

/** The sort of quantity that a measure is. */
export type Quantity = 'time' | 'length' | 'speed' | 'angle' | 'spin' | 'momentum' | 'energy';

const { x, y, vx, vy, speed: speedOf, direction, spin, mass: massOf } = BALL_QUANTITIES;
const { momentum, px, py, kineticEnergy } = BALL_QUANTITIES;

type Reading = (moment: Moment) => number;

const one =
  ({ of }: QuantityRule): Reading =>
  ({ ball }) =>
    of(ball);
const all =
  (rule: QuantityRule): Reading =>
  ({ balls }) =>
    totalOf(rule, balls);

const MEASURES: Record<Measure, readonly [Quantity, Reading]> = {
  time: ['time', ({ time }) => time],
  x: ['length', one(x)],
  y: ['length', one(y)],
  distance: ['length', ({ ball, start }) => vec.distance(ball.center, start.center)],
  vx: ['speed', one(vx)],
  vy: ['speed', one(vy)],
  speed: ['speed', one(speedOf)],
  directionDeg: ['angle', ({ ball }) => direction.of(ball) || 0],
  spinDegPerSec: ['spin', one(spin)],
  momentum: ['momentum', one(momentum)],
  momentumX: ['momentum', one(px)],
  momentumY: ['momentum', one(py)],
  impulse: ['momentum', ({ impact }) => impact?.impact?.impulse ?? 0],
  kineticEnergy: ['energy', one(kineticEnergy)],
  totalMomentumX: ['momentum', all(px)],
  totalMomentumY: ['momentum', all(py)],
  totalKineticEnergy: ['energy', all(kineticEnergy)],
  totalEnergyLost: [
    'energy',
    ({ balls, starts }) => totalOf(kineticEnergy, starts) - totalOf(kineticEnergy, balls),
  ],
};

export const measure = (of: Measure, moment: Moment): number => MEASURES[of][1](moment);

/** What a measure measures. */
export const quantityOf = (of: Measure): Quantity => MEASURES[of][0];

/** A size that is ordinary for a measure in this run, so that "about zero" needs no units. */
export function scaleOf(of: Measure, { ball, balls, starts, impacts }: Moment): number {
  const mass = massOf.of(ball);
  // A fall that ends in a dead stop shows its speed only in the impulse.
  const blows = impacts.map(({ impact }) => (impact?.impulse ?? 0) / (2 * mass));
  const speed = Math.max(...[...starts, ...balls].map(speedOf.of), ...blows);
  const scales: Record<Quantity, number> = {
    time: speed > 0 ? ball.radius / speed : 0,
    length: ball.radius,
    speed,
    angle: 90,
    spin: (speed / ball.radius) * (180 / Math.PI),
    momentum: mass * speed,
    energy: (mass * speed ** 2) / 20,
  };
  return scales[quantityOf(of)];
}

/** The unit of a measure, from the names in a scene. Empty if the scene lacks one that it needs. */
export function unitOf(of: Measure, scene: Scene): string {
  const quantity = quantityOf(of);
  return unitOfDimension(quantity === 'spin' ? 'angularSpeed' : quantity, scene);
}
