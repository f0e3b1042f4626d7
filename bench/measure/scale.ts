import { createWorld, type World } from '@carom/core';
import { FRAME_SECONDS } from '../engines/types.ts';
import { BOXES, sceneOf } from '../inputs/boxes.ts';
import { energyOf, faultsOf } from '../judge/balls.ts';
import { bytesHeld } from './memory.ts';
import { secondsOf } from './timing.ts';

export interface ScaleJob {
  readonly count: number;
  /** Of one world, one after another, following one more that warms up. */
  readonly stretches: number;
  readonly framesEach: number;
}

export interface Stretch {
  readonly impacts: number;
  readonly secondsPerImpact: number;
  /** By the whole process, at the end of the stretch. */
  readonly bytesHeld: number;
}

export interface ScaleResult {
  readonly stretches: Stretch[];
  readonly bytesPerBall: number;
  readonly energyDrift: number;
  /** At the end of the run. */
  readonly overlap: number;
  readonly escapes: number;
}

function runStretch(world: World, frames: number): Stretch {
  const before = world.impactCount;
  const seconds = secondsOf(() => {
    for (let frame = 0; frame < frames; frame++) {
      const { status } = world.advance(FRAME_SECONDS);
      if (status !== 'complete') throw new Error(`a frame ended with the status "${status}"`);
    }
  });
  const impacts = world.impactCount - before;
  return { impacts, secondsPerImpact: seconds / impacts, bytesHeld: bytesHeld() };
}

function runWorld(job: ScaleJob): Omit<ScaleResult, 'bytesPerBall'> {
  // The box is made twice, so that only what the world itself keeps of it is held during the run.
  const create = (): World => createWorld(sceneOf(BOXES.gas(job.count)));
  const world = create();
  runStretch(world, job.framesEach);
  const stretches = Array.from({ length: job.stretches }, () => runStretch(world, job.framesEach));
  const [box, { balls }] = [BOXES.gas(job.count), world.snapshot()];
  const { overlap, escaped } = faultsOf(box, balls);
  const energyDrift = energyOf(box, balls) / energyOf(box, box.balls) - 1;
  return { stretches, energyDrift, overlap, escapes: escaped.length };
}

export function measureScale(job: ScaleJob): ScaleResult {
  // From before the world exists, so the code compiled for it counts too.
  const before = bytesHeld();
  const result = runWorld(job);
  const most = Math.max(...result.stretches.map((stretch) => stretch.bytesHeld));
  return { ...result, bytesPerBall: (most - before) / job.count };
}
