import { type Scene, vec } from '@carom/core';
import { Label, snapToGrid } from '@carom/react';
import { pair, sceneOfMove } from '../../parts/graph-paper.ts';
import { passing } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { nth, pegAt } from '../../parts/scenes.ts';
import { VIEW } from './scenes.ts';

const PEGS = [pegAt(2, -3, 0.5), pegAt(-2, 4, 0.5)];

const dotsOf = ({ balls }: Scene): number[] =>
  PEGS.map(({ center }) => vec.dot(center, nth(balls, 0).velocity));

/** Only a narrow wedge of moves has a positive dot product with both. */
export const CHALLENGE: Puzzle = {
  scene: { ...sceneOfMove(VIEW, { x: 5, y: -1 }), obstacles: PEGS },
  free: ['balls.0.velocity'],
  play: passing,
  grid: 1,
  constrain: snapToGrid(1),
  marks: () =>
    PEGS.map(({ center }) => (
      <Label
        key={center.x}
        at={vec.add(center, { x: -0.5, y: 0 })}
        toward={{ x: -1, y: 0 }}
        text={pair(center)}
        color="obstacle"
        words
      />
    )),
  isMet: (scene) => dotsOf(scene).every((dot) => dot > 0),
  answer: { 'balls.0.velocity': { x: 5, y: 3 } },
  setting: ({ balls }) => `𝒗 = ${pair(nth(balls, 0).velocity)}`,
  reading: (scene) =>
    dotsOf(scene)
      .map((dot, index) => `${pair(nth(PEGS, index).center)} · 𝒗 = ${shown(dot)}`)
      .join('; '),
};
