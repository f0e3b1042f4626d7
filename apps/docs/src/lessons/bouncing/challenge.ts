import { running } from '../../parts/motion/players.ts';
import { TOY_VIEW } from '../../parts/page/room.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { ballAt, sceneWith, wallFrom } from '../../parts/scenes.ts';
import { run } from '../../parts/motion/run.ts';

const SECONDS = 4;

/** Aim at the target’s mirror image, since the angles in and out are equal. */
export const CHALLENGE: Puzzle = {
  scene: sceneWith(
    TOY_VIEW,
    [ballAt(40, 40, 70, 0, 9), ballAt(250, 56, 0, 0, 9)],
    wallFrom({ x: 10, y: 132 }, { x: 290, y: 132 }),
    wallFrom({ x: 150, y: 8 }, { x: 150, y: 84 }),
  ),
  free: ['balls.0.velocity'],
  play: running(SECONDS),
  isMet: (scene) => run(scene, SECONDS).impacts.some(({ other }) => other.kind === 'ball'),
  answer: { 'balls.0.velocity': { x: 70, y: 50 } },
};
