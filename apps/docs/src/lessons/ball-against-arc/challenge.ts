import { bouncing } from '../../parts/motion/players.ts';
import { hitsOf, TOY_VIEW } from '../../parts/page/room.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { ballAt, sceneWith } from '../../parts/scenes.ts';

/** An end is the earliest candidate, and after that bounce the inside is. */
export const CHALLENGE: Puzzle = {
  scene: sceneWith(TOY_VIEW, [ballAt(60, 72, 200, -60, 10)], {
    kind: 'arc',
    center: { x: 190, y: 72 },
    radius: 52,
    startDeg: 215,
    endDeg: 145,
  }),
  free: ['balls.0.velocity'],
  play: bouncing,
  isMet: (scene) =>
    /^(start|end),inner/.test(
      hitsOf(scene)
        .map(({ contacts }) => contacts[0].feature)
        .join(),
    ),
  answer: { 'balls.0.velocity': { x: 220, y: -54 } },
};
