import { type Ball, overlap, type Scene, vec } from '@carom/core';
import { following } from '../../parts/motion/players.ts';
import { TOY_VIEW } from '../../parts/page/room.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { ballAt, nth, pegAt, sceneWith } from '../../parts/scenes.ts';

/** The ball after the shortest push out of the first peg that it is in. */
function freed({ balls, obstacles }: Scene): Ball {
  const ball = nth(balls, 0);
  const [contact] = overlap(ball, obstacles);
  return contact
    ? { ...ball, center: vec.addScaled(ball.center, contact.normal, contact.depth) }
    : ball;
}

/** The shortest way out of one peg may lead into another. */
export const CHALLENGE: Puzzle = {
  scene: sceneWith(TOY_VIEW, [ballAt(84, 52, 0, 0, 18)], pegAt(112, 72, 34), pegAt(204, 72, 30)),
  free: ['balls.0.center'],
  play: (scene) => following([nth(scene.balls, 0).center, freed(scene).center])(scene),
  isMet: (scene) =>
    overlap(nth(scene.balls, 0), scene.obstacles).length === 1 &&
    overlap(freed(scene), scene.obstacles).some(({ depth }) => depth > 1e-6),
  answer: { 'balls.0.center': { x: 146, y: 72 } },
};
