import { load, type Engine } from '../engines/roster.ts';
import type { Run } from '../engines/types.ts';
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
  /** Fewer than were asked for if the time limit came first. */
  readonly frames: number;
  readonly msPerFrame: number;
  readonly slowestMs: number;
  /** The change by the last frame, as a fraction. */
  readonly energyDrift: number;
  readonly overlap: number;
  readonly escapes: number;
}

/** The milliseconds that each frame took. */
function play(run: Run, job: BoxJob, afterFrame?: () => void): number[] {
  const times: number[] = [];
  let [left, spent] = [1000 * job.limitSeconds, 0];
  while (times.length < job.frames && left > 0) {
    const start = performance.now();
    const isComplete = run.step();
    const elapsed = performance.now() - start;
    left -= elapsed;
    spent += elapsed;
    if (!isComplete) continue;
    times.push(spent);
    spent = 0;
    afterFrame?.();
  }
  return times;
}

const mean = (times: number[]): number => times.reduce((sum, time) => sum + time, 0) / times.length;

export async function measureBox(job: BoxJob): Promise<BoxResult> {
  const box = BOXES[job.box](job.count);
  const start = await load(job.engine, 'run');

  // The first round is judged, between its steps, and warms the engine up.
  const first = start(box);
  const escaped = new Set<number>();
  let [overlap, energy] = [0, NaN];
  const judged = play(first, job, () => {
    const balls = first.read();
    const faults = faultsOf(box, balls);
    overlap = Math.max(overlap, faults.overlap);
    for (const index of faults.escaped) escaped.add(index);
    energy = energyOf(box, balls);
  });
  first.free();

  // Each round starts afresh, so that an engine that loses energy is not timed on a cold gas.
  const rounds: number[][] = [];
  const end = performance.now() + 1000 * job.seconds;
  while (judged.length === job.frames && performance.now() < end) {
    const run = start(box);
    const times = play(run, job);
    if (times.length === job.frames) rounds.push(times);
    run.free();
  }
  // In the first frame a stepping engine builds its trees and pairs, which is set-up.
  const timed = (rounds.length > 0 ? rounds : [judged]).map((times) => times.slice(1));
  return {
    frames: judged.length,
    msPerFrame: median(timed.map(mean)),
    slowestMs: median(timed.map((times) => Math.max(...times))),
    energyDrift: energy / energyOf(box, box.balls) - 1,
    overlap,
    escapes: escaped.size,
  };
}
