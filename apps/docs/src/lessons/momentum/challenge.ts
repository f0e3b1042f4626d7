import { pair } from '../../parts/graph-paper.ts';
import { running } from '../../parts/motion/players.ts';
import { run } from '../../parts/motion/run.ts';
import { shown } from '../../parts/numbers.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { nth, sceneWith } from '../../parts/scenes.ts';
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
  track: [
    { x: 110, y: 40 },
    { x: 240, y: 40 },
  ],
  grid: 10,
  arrows: true,
  play: running(SECONDS),
  isMet: (scene) => run(scene, SECONDS).balls.every(({ velocity }) => Math.abs(velocity.x) < 1),
  answer: { 'balls.1.velocity': { x: -90, y: 0 } },
  setting: ({ balls }) => `𝒗 = ${pair(nth(balls, 1).velocity)} px/s`,
  reading: ({ balls }) => `𝑷 = (${shown(momentumOf(balls).x, 0)}, 0) kg·px/s`,
};
