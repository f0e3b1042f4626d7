import type { Vec } from '@carom/core';
import type { Swept, Sweeper } from '../engines/types.ts';
import type { SweepInputs } from '../inputs/sweeps.ts';
import { median } from '../measure/timing.ts';
import { awayFrom, centerAt, march } from './reference.ts';

export interface Spread {
  readonly median: number;
  readonly worst: number;
}

export interface Accuracy {
  /** The moves that hit, by the reference. */
  readonly hits: number;
  /** Hits that were missed, and hits that were made up. */
  readonly wrong: number;
  /** How far from the true place the ball stops, in its radii. */
  readonly place: Spread;
  /** In degrees. NaN if the engine gives no normal. */
  readonly normal: Spread;
}

function degreesBetween(a: Vec, b: Vec): number {
  // Without this, a normal of no length would count as perfect.
  if (a.x === 0 && a.y === 0) return 180;
  return Math.abs(Math.atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y) * 180) / Math.PI;
}

const spreadOf = (errors: number[]): Spread => ({
  median: median(errors),
  worst: Math.max(...errors),
});

export function judgeSweeps({ shapes, queries }: SweepInputs, sweeper: Sweeper): Accuracy {
  const places: number[] = [];
  const normals: number[] = [];
  let [hits, wrong] = [0, 0];
  for (const query of queries) {
    const { ball, motion } = query;
    const shape = shapes[query.target] as Swept;
    const t = march(ball, motion, shape);
    const answer = { t: NaN, normalX: NaN, normalY: NaN };
    if (t !== null) hits++;
    if (sweeper(query, answer) !== (t !== null)) wrong++;
    else if (t !== null) {
      const normal = { x: answer.normalX, y: answer.normalY };
      places.push((Math.abs(answer.t - t) * Math.hypot(motion.x, motion.y)) / ball.radius);
      normals.push(degreesBetween(normal, awayFrom(shape, centerAt(ball, motion, t))));
    }
  }
  return { hits, wrong, place: spreadOf(places), normal: spreadOf(normals) };
}
