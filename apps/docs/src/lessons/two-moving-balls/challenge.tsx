import { type Scene, vec } from '@carom/core';
import { Vector } from '@carom/react';
import { pair } from '../../parts/graph-paper.ts';
import { sweeping } from '../../parts/motion/players.ts';
import { shownApart } from '../../parts/numbers.ts';
import { TOY_VIEW } from '../../parts/page/room.ts';
import type { Puzzle } from '../../parts/page/toy.ts';
import { ballAt, nth } from '../../parts/scenes.ts';
import { hitOf, sceneOf } from './scenes.ts';

const timeOf = ({ balls }: Scene): number | undefined =>
  hitOf({ a: nth(balls, 0), b: nth(balls, 1) })?.t;

/** Aim at where the other ball will be half a frame later. */
export const CHALLENGE: Puzzle = {
  scene: sceneOf({ a: ballAt(30, 116, 90, -10, 10), b: ballAt(90, 26, 130, 60, 12) }, TOY_VIEW),
  free: ['balls.0.velocity'],
  play: sweeping,
  marks: (_, { balls }) => {
    const { center, velocity } = nth(balls, 1);
    return (
      <Vector from={center} to={vec.add(center, velocity)} color="purple" strokeWidth={1.25} />
    );
  },
  isMet: (scene) => Math.abs((timeOf(scene) ?? 0) - 0.5) <= 0.05,
  answer: { 'balls.0.velocity': { x: 216, y: -94 } },
  setting: ({ balls }) => `𝒗ᴀ = ${pair(nth(balls, 0).velocity, 0)} px`,
  reading: (scene) => {
    const t = timeOf(scene);
    return t === undefined ? '' : `t = ${shownApart(t, [0.45, 0.55], 2)}`;
  },
};
