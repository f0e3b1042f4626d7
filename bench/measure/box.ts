import { vec } from '@carom/core';
import { load, type Engine } from '../engines/roster.ts';
import { FRAME_SECONDS, type BallState, type Box, type Run } from '../engines/types.ts';
import { BOXES } from '../inputs/boxes.ts';
import { energyOf, faultsOf } from '../judge/balls.ts';
import { median } from './timing.ts';

export interface BoxJob {
  readonly engine: Engine;
  readonly box: keyof typeof BOXES;
  readonly count: number;
  readonly frames: number;
  /** Further rounds start until this much time has gone. */
  readonly seconds: number;
  /** A round stops early once its steps have taken this long. */
  readonly limitSeconds: number;
}

export interface BoxResult {
  readonly frames: number;
  /** Why there are fewer frames than were asked for. */
  readonly stopped?: 'jammed' | 'out of time';
  readonly msPerFrame: number;
  readonly slowestMs: number;
  /** The change by the last frame, as a fraction. */
  readonly energyDrift: number;
  readonly overlap: number;
  readonly escapes: number;
  /** At the last frame. */
  readonly balls: readonly BallState[];
}

interface Round extends Pick<BoxResult, 'stopped'> {
  /** The milliseconds that each frame took. */
  readonly times: number[];
}

/** Not timed, so that a peer does not pay for what it lacks. */
function slowByCloth(run: Run, { cloth }: Box): void {
  if (cloth === undefined || !run.setVelocity) return;
  for (const [index, { velocity }] of run.read().entries()) {
    const speed = vec.length(velocity);
    const kept = Math.max(0, 1 - (cloth * FRAME_SECONDS) / speed);
    if (speed > 0) run.setVelocity(index, vec.scale(velocity, kept));
  }
}

function play(run: Run, box: Box, job: BoxJob, afterFrame?: () => void): Round {
  const times: number[] = [];
  let [left, spent] = [1000 * job.limitSeconds, 0];
  while (times.length < job.frames) {
    if (left <= 0) return { times, stopped: 'out of time' };
    const start = performance.now();
    const status = run.step();
    const elapsed = performance.now() - start;
    left -= elapsed;
    spent += elapsed;
    if (status === 'jammed') return { times, stopped: status };
    if (status === 'budget') continue;
    times.push(spent);
    spent = 0;
    slowByCloth(run, box);
    afterFrame?.();
  }
  return { times };
}

const mean = (times: number[]): number => times.reduce((sum, time) => sum + time, 0) / times.length;

export async function measureBox(job: BoxJob): Promise<BoxResult> {
  const box = BOXES[job.box](job.count);
  const start = await load(job.engine, 'run');

  // The first round is judged, between its steps, and warms the engine up.
  const first = start(box);
  const escaped = new Set<number>();
  let overlap = 0;
  let balls: readonly BallState[] = [];
  const judged = play(first, box, job, () => {
    balls = first.read();
    const faults = faultsOf(box, balls);
    overlap = Math.max(overlap, faults.overlap);
    for (const index of faults.escaped) escaped.add(index);
  });
  first.free();

  // Each round starts afresh, so that an engine that loses energy is not timed on a cold gas.
  const rounds: number[][] = [];
  const end = performance.now() + 1000 * job.seconds;
  while (!judged.stopped && performance.now() < end) {
    const run = start(box);
    const { times, stopped } = play(run, box, job);
    if (!stopped) rounds.push(times);
    run.free();
  }
  // In the first frame a stepping engine builds its trees and pairs, which is set-up.
  const timed = (rounds.length > 0 ? rounds : [judged.times]).map((times) => times.slice(1));
  return {
    frames: judged.times.length,
    stopped: judged.stopped,
    msPerFrame: median(timed.map(mean)),
    slowestMs: median(timed.map((times) => Math.max(...times))),
    energyDrift: energyOf(box, balls) / energyOf(box, box.balls) - 1,
    overlap,
    escapes: escaped.size,
    balls,
  };
}
