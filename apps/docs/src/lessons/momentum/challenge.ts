import { alongSegment } from '@carom/react';
import { running } from '../../parts/motion/players.ts';
import { run } from '../../parts/motion/run.ts';
import { shown } from '../../parts/numbers.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { sceneWith } from '../../parts/scenes.ts';
import { cart } from './scenes.ts';
import { momentumOf } from './totals.ts';

const SECONDS = 4;

/** Clay stops dead only if the total momentum is zero. */
export const CHALLENGE: Puzzle = {
  scene: {
    ...sceneWith({ x: 0, y: 0, width: 300, height: 80 }, [
      cart(60, 40, 30, 3),
      cart(260, 40, -30, 1),
    ]),
    restitution: 0,
  },
  free: ['balls.1.velocity'],
  constrain: alongSegment({ x: 110, y: 40 }, { x: 245, y: 40 }),
  grid: 10,
  arrows: true,
  play: running(SECONDS),
  isMet: (scene) => run(scene, SECONDS).balls.every(({ velocity }) => Math.abs(velocity.x) < 1),
  answer: { 'balls.1.velocity': { x: -90, y: 0 } },
  reading: ({ balls }) => `𝑷 = (${shown(momentumOf(balls).x, 0)}, 0) kg·px/s`,
};
