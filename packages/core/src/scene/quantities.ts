// What can be read from a ball. Tables, graphs, CSV and the answers to activities all come from here.
import * as vec from '../math/vec.ts';
import type { SceneBall } from './types.ts';
import type { QuantityDimension } from './units.ts';

/** A quantity that a ball has by itself, in any scene. Later releases may add more. */
export type BallQuantity =
  | 'mass'
  | 'x'
  | 'y'
  | 'vx'
  | 'vy'
  | 'speed'
  | 'direction'
  | 'px'
  | 'py'
  | 'momentum'
  | 'spin'
  | 'kineticEnergy';

/** An entry of `BALL_QUANTITIES`. */
export interface QuantityRule {
  readonly dimension: QuantityDimension;
  readonly of: (ball: SceneBall) => number;
  /** That of several balls is their sum, or that of their centre of mass, or there is none. */
  readonly total: 'sum' | 'center' | 'none';
}

const mass = (ball: SceneBall): number => ball.mass ?? 1;
const speed = ({ velocity }: SceneBall): number => vec.length(velocity);

/** Angles are in degrees, from +x towards +y. A ball at rest has the direction NaN. */
export const BALL_QUANTITIES: Readonly<Record<BallQuantity, QuantityRule>> = {
  mass: { dimension: 'mass', total: 'sum', of: mass },
  x: { dimension: 'length', total: 'center', of: ({ center }) => center.x },
  y: { dimension: 'length', total: 'center', of: ({ center }) => center.y },
  vx: { dimension: 'speed', total: 'center', of: ({ velocity }) => velocity.x },
  vy: { dimension: 'speed', total: 'center', of: ({ velocity }) => velocity.y },
  speed: { dimension: 'speed', total: 'center', of: speed },
  direction: {
    dimension: 'angle',
    total: 'center',
    of: ({ velocity: { x, y } }) => (x || y ? (Math.atan2(y, x) * 180) / Math.PI : NaN),
  },
  px: { dimension: 'momentum', total: 'sum', of: (ball) => mass(ball) * ball.velocity.x },
  py: { dimension: 'momentum', total: 'sum', of: (ball) => mass(ball) * ball.velocity.y },
  momentum: { dimension: 'momentum', total: 'center', of: (ball) => mass(ball) * speed(ball) },
  spin: { dimension: 'angularSpeed', total: 'none', of: (ball) => ball.spinDegPerSec ?? 0 },
  kineticEnergy: {
    dimension: 'energy',
    total: 'sum',
    of: (ball) => (mass(ball) * vec.dot(ball.velocity, ball.velocity)) / 2,
  },
};

/** One ball that stands for all: it has their whole mass, and by mass their mean place, velocity and radius. */
export function centerOfMass(balls: readonly SceneBall[]): SceneBall | undefined {
  let [total, size, moment, momentum] = [0, 0, { x: 0, y: 0 }, { x: 0, y: 0 }];
  for (const ball of balls) {
    total += mass(ball);
    size += mass(ball) * ball.radius;
    moment = vec.addScaled(moment, ball.center, mass(ball));
    momentum = vec.addScaled(momentum, ball.velocity, mass(ball));
  }
  if (total === 0) return undefined;
  const [center, velocity] = [vec.scale(moment, 1 / total), vec.scale(momentum, 1 / total)];
  return { mass: total, radius: size / total, center, velocity };
}

/** A quantity of several balls together, or NaN if they have none. */
export function totalOf({ of, total }: QuantityRule, balls: readonly SceneBall[]): number {
  if (total === 'sum') return balls.reduce((sum, ball) => sum + of(ball), 0);
  const center = total === 'center' && centerOfMass(balls);
  return center ? of(center) : NaN;
}
