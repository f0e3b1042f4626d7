import { type Scene, type Vec, vec } from '@carom/core';
import { Point, snapToGrid } from '@carom/react';
import { ORIGIN, pair, sceneOfMove } from '../../parts/graph-paper.ts';
import { following } from '../../parts/motion/players.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { nth } from '../../parts/scenes.ts';

const CROSS: Vec = { x: 7, y: 1 };

function endOf({ balls }: Scene): Vec {
  const { velocity } = nth(balls, 0);
  return vec.add(velocity, vec.leftNormal(velocity));
}

/** A move and its left normal add up to the way to the cross. */
export const CHALLENGE: Puzzle = {
  scene: sceneOfMove({ x: -4, y: -2.6, width: 16, height: 8.2 }, { x: 4, y: -1 }),
  free: ['balls.0.velocity'],
  play: (scene) => following([ORIGIN, nth(scene.balls, 0).velocity, endOf(scene)])(scene),
  grid: 1,
  constrain: snapToGrid(1),
  marks: () => <Point at={CROSS} symbol="cross" color="purple" label={pair(CROSS)} />,
  isMet: (scene) => vec.distance(endOf(scene), CROSS) === 0,
  answer: { 'balls.0.velocity': { x: 3, y: 4 } },
  setting: ({ balls }) => `𝒗 = ${pair(nth(balls, 0).velocity)}`,
  reading: (scene) => {
    const { velocity } = nth(scene.balls, 0);
    return `${pair(velocity)} + ${pair(vec.leftNormal(velocity))} = ${pair(endOf(scene))}`;
  },
};
