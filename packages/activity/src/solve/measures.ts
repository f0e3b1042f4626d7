import { vec, type Scene, type SceneBall } from '@carom/core';
import type { Measure } from '../format/types.ts';
import type { Moment } from './moment.ts';

/** The sort of quantity that a measure is. */
export type Quantity = 'time' | 'length' | 'speed' | 'angle' | 'spin' | 'momentum' | 'energy';

const massOf = ({ mass = 1 }: SceneBall): number => mass;
const speedOf = ({ velocity }: SceneBall): number => vec.length(velocity);
const momentumOf = (ball: SceneBall): number => massOf(ball) * speedOf(ball);
const momentumX = (ball: SceneBall): number => massOf(ball) * ball.velocity.x;
const momentumY = (ball: SceneBall): number => massOf(ball) * ball.velocity.y;
const energyOf = (ball: SceneBall): number =>
  (massOf(ball) * vec.dot(ball.velocity, ball.velocity)) / 2;
const total = (balls: readonly SceneBall[], of: (ball: SceneBall) => number): number =>
  balls.reduce((sum, ball) => sum + of(ball), 0);

const MEASURES: Record<Measure, readonly [Quantity, (moment: Moment) => number]> = {
  time: ['time', ({ time }) => time],
  x: ['length', ({ ball }) => ball.center.x],
  y: ['length', ({ ball }) => ball.center.y],
  distance: ['length', ({ ball, start }) => vec.distance(ball.center, start.center)],
  vx: ['speed', ({ ball }) => ball.velocity.x],
  vy: ['speed', ({ ball }) => ball.velocity.y],
  speed: ['speed', ({ ball }) => speedOf(ball)],
  directionDeg: [
    'angle',
    ({ ball: { velocity } }) => (Math.atan2(velocity.y, velocity.x) * 180) / Math.PI,
  ],
  spinDegPerSec: ['spin', ({ ball }) => ball.spinDegPerSec ?? 0],
  momentum: ['momentum', ({ ball }) => momentumOf(ball)],
  momentumX: ['momentum', ({ ball }) => momentumX(ball)],
  momentumY: ['momentum', ({ ball }) => momentumY(ball)],
  impulse: ['momentum', ({ impact }) => impact?.impact?.impulse ?? 0],
  kineticEnergy: ['energy', ({ ball }) => energyOf(ball)],
  totalMomentumX: ['momentum', ({ balls }) => total(balls, momentumX)],
  totalMomentumY: ['momentum', ({ balls }) => total(balls, momentumY)],
  totalKineticEnergy: ['energy', ({ balls }) => total(balls, energyOf)],
  totalEnergyLost: [
    'energy',
    ({ balls, starts }) => total(starts, energyOf) - total(balls, energyOf),
  ],
};

export const measure = (of: Measure, moment: Moment): number => MEASURES[of][1](moment);

/** What a measure measures. */
export const quantityOf = (of: Measure): Quantity => MEASURES[of][0];

/** A size that is ordinary for a measure in this run, so that "about zero" needs no units. */
export function scaleOf(of: Measure, { ball, balls, starts, impacts }: Moment): number {
  const mass = massOf(ball);
  // A fall that ends in a dead stop shows its speed only in the impulse.
  const blows = impacts.map(({ impact }) => (impact?.impulse ?? 0) / (2 * mass));
  const speed = Math.max(...[...starts, ...balls].map(speedOf), ...blows);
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
export function unitOf(of: Measure, { units: { length, mass } = {} }: Scene): string {
  const units: Record<Quantity, string | undefined> = {
    time: 's',
    length,
    speed: length && `${length}/s`,
    angle: '°',
    spin: '°/s',
    momentum: length && mass && `${mass}·${length}/s`,
    energy: length === 'm' && mass === 'kg' ? 'J' : length && mass && `${mass}·${length}²/s²`,
  };
  return units[quantityOf(of)] ?? '';
}
