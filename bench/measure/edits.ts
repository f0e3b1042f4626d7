import { createWorld, vec, type Scene, type World } from '@carom/core';
import { FRAME_SECONDS } from '../engines/types.ts';
import { BOXES, sceneOf } from '../inputs/boxes.ts';
import { PADDLE, pegField } from '../inputs/pegs.ts';
import { median, secondsOf } from './timing.ts';

const ROUNDS = 11;

export interface EditJob {
  readonly count: number;
  /** In each round. */
  readonly frames: number;
}

/** The milliseconds of a frame in two worlds. */
export type Pair = readonly [number, number];

type Edit = (world: World, frame: number) => void;

function player(scene: Scene, edit?: Edit): (frames: number) => number {
  const world = createWorld(scene);
  let frame = 0;
  return (frames) => {
    const seconds = secondsOf(() => {
      for (const last = frame + frames; frame < last; frame++) {
        edit?.(world, frame);
        const { status } = world.advance(FRAME_SECONDS);
        if (status !== 'complete') throw new Error(`a frame ended with the status "${status}"`);
      }
    });
    return (1000 * seconds) / frames;
  };
}

/** In turns, so that a slow spell of the machine falls on both. The first two rounds warm up. */
function compare(first: ReturnType<typeof player>, second: typeof first, frames: number): Pair {
  const rounds = Array.from({ length: ROUNDS }, (): Pair => [first(frames), second(frames)]).slice(
    2,
  );
  return [median(rounds.map(([one]) => one)), median(rounds.map(([, other]) => other))];
}

/** A gas left alone, and one in which a ball is turned each frame. */
export function measureBallEdit({ count, frames }: EditJob): Pair {
  const scene = sceneOf(BOXES.gas(count));
  const turn: Edit = (world, frame) => {
    const index = frame % count;
    world.updateBall(index, { velocity: vec.rotate(world.ball(index).velocity, 30) });
  };
  return compare(player(scene), player(scene, turn), frames);
}

const paddleX = (frame: number): number => (PADDLE.travel * (1 - Math.cos(frame / 20))) / 2;

const PADDLE_EDITS = {
  move: (world, frame) => {
    const by = { x: paddleX(frame + 1) - paddleX(frame), y: 0 };
    world.move(PADDLE.id, { by }, FRAME_SECONDS);
  },
  updateObstacle: (world, frame) => {
    const start = { x: paddleX(frame), y: PADDLE.y };
    world.updateObstacle(PADDLE.id, { start, end: { x: start.x + PADDLE.length, y: start.y } });
  },
} satisfies Record<string, Edit>;

export interface PaddleJob extends EditJob {
  readonly fewCount: number;
  readonly by: keyof typeof PADDLE_EDITS;
}

/** A paddle that moves each frame, among few pegs and among many. */
export function measurePaddle({ fewCount, count, frames, by }: PaddleJob): Pair {
  const edit = PADDLE_EDITS[by];
  return compare(player(pegField(fewCount), edit), player(pegField(count), edit), frames);
}
