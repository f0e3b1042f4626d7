import { bouncing } from '../../parts/motion/players.ts';
import { hitsOf, TOY_VIEW } from '../../parts/page/room.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { ballAt, pegAt, sceneWith, wallFrom } from '../../parts/scenes.ts';

/** The normal of an end swings round, so a clip can send the ball where no side could. */
export const CHALLENGE: Puzzle = {
  scene: sceneWith(
    TOY_VIEW,
    [ballAt(30, 96, 170, 30, 14)],
    wallFrom({ x: 160, y: 100 }, { x: 280, y: 100 }),
    pegAt(130, 24, 16),
  ),
  free: ['balls.0.velocity'],
  play: bouncing,
  isMet: (scene) => {
    const [first, second] = hitsOf(scene).map(({ contacts }) => contacts[0]);
    return first?.feature === 'start' && second?.index === 1;
  },
  answer: { 'balls.0.velocity': { x: 240, y: -8 } },
};
