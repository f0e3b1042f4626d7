import { type Ball, type CircleShape, type Scene, sweep, type Vec } from '@carom/core';
import { SweptBand } from '@carom/react';
import { sweeping } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { TOY_VIEW } from '../../parts/page/room.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { ballAt, centerOf, nth, pegAt, sceneWith } from '../../parts/scenes.ts';
import { schoolbook } from './schoolbook.ts';

const FAR = 3e9;
const PEG_RADIUS = 34;

/** The same shot, from far to the left. */
function farShot({ balls, obstacles }: Scene): { ball: Ball; move: Vec; peg: CircleShape } {
  const { center, radius } = nth(balls, 0);
  const { x, y } = centerOf(nth(obstacles, 0));
  return {
    ball: { center: { x: x - FAR, y: center.y }, radius },
    move: { x: 2 * FAR, y: 0 },
    peg: pegAt(x, y, PEG_RADIUS),
  };
}

function lengthsOf(scene: Scene): string {
  const { ball, peg } = farShot(scene);
  return `|𝒉| = ${shown(peg.center.y - ball.center.y)} px, R + r = ${ball.radius + peg.radius} px`;
}

/** From far enough away, the quadratic formula cannot tell a near hit from a near miss. */
export const CHALLENGE: Puzzle = {
  scene: sceneWith(TOY_VIEW, [ballAt(24, 44, 252, 0, 16)], pegAt(180, 64, PEG_RADIUS)),
  free: ['obstacles.0.center'],
  play: sweeping,
  constrain: ({ y }) => ({ x: 180, y: Math.min(Math.max(Math.round(y), 44), 108) }),
  marks: (_, { balls }) => {
    const { center, radius, velocity } = nth(balls, 0);
    return <SweptBand center={center} radius={radius} motion={velocity} />;
  },
  isMet: (scene) => {
    const { ball, move, peg } = farShot(scene);
    return (schoolbook(ball, move, peg) === null) !== (sweep(ball, move, peg) === null);
  },
  answer: { 'obstacles.0.center': { x: 180, y: 92 } },
  setting: lengthsOf,
  reading: lengthsOf,
};
