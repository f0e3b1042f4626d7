import type { Scene } from '@carom/core';
import { Label } from '@carom/react';
import { shown } from '../../parts/numbers.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { ballAt, centerOf, nth, pegAt, sceneWith } from '../../parts/scenes.ts';
import { frameByFrame, watch } from './frames.ts';

const FRAMES = 8;

const speedOf = ({ balls }: Scene): string => `|𝒗| = ${shown(nth(balls, 0).velocity.x)} px`;

/** Each landing must fall outside all three windows. */
export const CHALLENGE: Puzzle = {
  scene: sceneWith(
    { x: 0, y: 8, width: 300, height: 76 },
    [ballAt(20, 40, 30, 0, 6)],
    ...[84, 176, 226].map((x) => pegAt(x, 40, 10)),
  ),
  free: ['balls.0.velocity'],
  play: frameByFrame(FRAMES),
  constrain: ({ x }) => ({ x: Math.min(Math.max(Math.round(x), 50), 90), y: 40 }),
  marks: (_, { balls, obstacles }) =>
    [nth(balls, 0).center, ...obstacles.map(centerOf)].map(({ x }) => (
      <Label key={x} at={{ x, y: 52 }} toward={{ x: 0, y: 1 }} text={`${x}`} color="muted" words />
    )),
  isMet: ({ balls, obstacles }) =>
    !watch(nth(balls, 0), nth(balls, 0).velocity, obstacles, FRAMES).caught,
  answer: { 'balls.0.velocity': { x: 45, y: 0 } },
  setting: speedOf,
  reading: speedOf,
};
