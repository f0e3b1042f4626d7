import { running } from '../../parts/motion/players.ts';
import { run } from '../../parts/motion/run.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { ballAt } from '../../parts/scenes.ts';
import { onTable } from './table.ts';

const SECONDS = 5.5;

/** A shot from one focus finds the other, whichever way it is aimed. */
export const CHALLENGE: Puzzle = {
  scene: onTable([ballAt(-40, 0, 14, -48, 2), ballAt(100, 0, 0, 0, 10)]),
  free: ['balls.0.center'],
  track: [
    { x: -110, y: 0 },
    { x: 0, y: 0 },
  ],
  grid: 10,
  arrows: true,
  play: running(SECONDS, 4),
  isMet: (scene) => run(scene, SECONDS).impacts[1]?.other.kind === 'ball',
  answer: { 'balls.0.center': { x: -100, y: 0 } },
};
