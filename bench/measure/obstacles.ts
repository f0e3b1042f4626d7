import { isDeepStrictEqual } from 'node:util';
import { overlap, prepareObstacles, sweep, trace, type Obstacles } from '@carom/core';
import { field, type Move } from '../inputs/field.ts';
import { centerAt, march } from '../judge/reference.ts';
import { secondsOf, typicalSeconds } from './timing.ts';

const CALLS = {
  sweep: ({ ball, motion }: Move, obstacles: Obstacles) => sweep(ball, motion, obstacles),
  trace: ({ ball, motion }: Move, obstacles: Obstacles) => trace(ball, motion, obstacles),
  // At the end of the move, since at its start the ball overlaps nothing.
  overlap: ({ ball, motion }: Move, obstacles: Obstacles) =>
    overlap({ center: centerAt(ball, motion, 1), radius: ball.radius }, obstacles),
};
// As a fraction of the move.
const SAME_TIME = 1e-9;

export interface ObstacleJob {
  readonly shapes: number;
  readonly moves: number;
  readonly seconds: number;
}

export interface CallResult {
  readonly name: string;
  readonly scanSeconds: number;
  readonly preparedSeconds: number;
  /** The moves for which the list and the prepared set do not give the same bits. */
  readonly differences: number;
}

export interface ObstacleResult {
  readonly prepareSeconds: number;
  readonly calls: CallResult[];
  /** The prepared sweeps that disagree with the reference. */
  readonly wrong: number;
}

export function measureObstacles(job: ObstacleJob): ObstacleResult {
  const { shapes, moves } = field(job.shapes, job.moves);
  let prepared: Obstacles = [];
  const prepareSeconds = secondsOf(() => (prepared = prepareObstacles(shapes)));

  const calls = Object.entries(CALLS).map(([name, call]) => {
    const answers = (obstacles: Obstacles): unknown[] => moves.map((move) => call(move, obstacles));
    const time = (obstacles: Obstacles): number =>
      typicalSeconds(() => answers(obstacles), job.seconds) / moves.length;
    const scanned = answers(shapes);
    const differing = answers(prepared).filter((one, i) => !isDeepStrictEqual(one, scanned[i]));
    return {
      name,
      preparedSeconds: time(prepared),
      scanSeconds: time(shapes),
      differences: differing.length,
    };
  });

  const wrong = moves.filter(({ ball, motion }) => {
    const truth = shapes.reduce(
      (t, shape) => Math.min(t, march(ball, motion, shape) ?? t),
      Infinity,
    );
    const t = sweep(ball, motion, prepared)?.t ?? Infinity;
    return t !== truth && !(Math.abs(t - truth) < SAME_TIME);
  });
  return { prepareSeconds, calls, wrong: wrong.length };
}
