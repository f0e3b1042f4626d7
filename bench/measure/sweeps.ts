import { load, type Engine } from '../engines/roster.ts';
import type { Query } from '../engines/types.ts';
import { BALL_RADIUS, sweepInputs, type Work } from '../inputs/sweeps.ts';
import { judgeSweeps, type Accuracy } from '../judge/sweeps.ts';
import { bytesAllocated } from './memory.ts';
import { typicalSeconds } from './timing.ts';

export interface SweepJob {
  readonly engine: Engine;
  readonly kind: Work;
  readonly count: number;
  readonly seconds: number;
}

export interface SweepResult extends Accuracy {
  readonly perSecond: number;
  readonly bytesPerMiss: number;
}

// Enough that the few bytes spent on measuring round to nothing.
const MISSES = 50_000;

export async function measureSweeps(job: SweepJob): Promise<SweepResult> {
  const inputs = sweepInputs(job.kind, job.count);
  const sweeper = (await load(job.engine, 'sweeper'))(inputs.shapes, BALL_RADIUS);
  const answer = { t: NaN, normalX: NaN, normalY: NaN };
  const pass = (queries: readonly Query[]): void => {
    for (let index = 0; index < queries.length; index++) sweeper(queries[index] as Query, answer);
  };

  const seconds = typicalSeconds(() => pass(inputs.queries), job.seconds);
  const misses = inputs.queries.filter((query) => !sweeper(query, answer));
  const passes = Math.ceil(Math.min(MISSES, 25 * job.count) / misses.length);
  const bytes = bytesAllocated(() => {
    for (let count = 0; count < passes; count++) pass(misses);
  });
  return {
    perSecond: job.count / seconds,
    bytesPerMiss: bytes / (passes * misses.length),
    ...judgeSweeps(inputs, sweeper),
  };
}
