import { Point } from '@carom/react';
import { sweeping } from '../../parts/motion/players.ts';
import { hitsOf, TOY_VIEW } from '../../parts/page/room.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { ballAt, centerOf, nth, pegAt, sceneWith } from '../../parts/scenes.ts';

/** The line must clear two reaches, and cut a third. */
export const CHALLENGE: Puzzle = {
  scene: sceneWith(
    TOY_VIEW,
    [ballAt(28, 104, 150, 16, 10)],
    pegAt(120, 50, 20),
    pegAt(168, 108, 22),
    pegAt(264, 58, 12),
  ),
  free: ['balls.0.velocity'],
  play: sweeping,
  marks: ({ obstacles }) => (
    <Point at={centerOf(nth(obstacles, 2))} symbol="cross" color="purple" />
  ),
  isMet: (scene) => hitsOf(scene)[0]?.contacts[0].index === 2,
  answer: { 'balls.0.velocity': { x: 240, y: -52 } },
};
