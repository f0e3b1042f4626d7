import { vec } from '@carom/core';
import { running } from '../../parts/motion/players.ts';
import { TOY_VIEW } from '../../parts/page/room.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { ballAt, sceneWith } from '../../parts/scenes.ts';
import { run } from '../../parts/motion/run.ts';
const SECONDS = 4;

/** Each event makes a new forecast, and the chain needs them all to come true. */
export const CHALLENGE: Puzzle = {
  scene: sceneWith(TOY_VIEW, [
    ballAt(30, 90, 70, -30, 10),
    ballAt(100, 84, 0, 0, 10),
    ballAt(160, 66, 0, 0, 10),
    ballAt(214, 76, 0, 0, 10),
  ]),
  free: ['balls.0.velocity'],
  play: running(SECONDS),
  isMet: (scene) =>
    run(scene, SECONDS)
      .balls.slice(1)
      .every(({ velocity }) => vec.length(velocity) > 0),
  answer: { 'balls.0.velocity': { x: 114, y: 2 } },
};
