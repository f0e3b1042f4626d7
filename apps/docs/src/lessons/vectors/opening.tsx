import { vec } from '@carom/core';
import { snapToGrid, Vector } from '@carom/react';
import { Legs } from '../../parts/Legs.tsx';
import { running } from '../../parts/motion/players.ts';
import type { Toy } from '../../parts/page/toy.ts';
import { ballAt, nth, sceneWith, wallsRound } from '../../parts/scenes.ts';

/** A ball carries its two numbers round a room, and each bounce changes the sign of one. */
export const OPENING: Toy = {
  scene: sceneWith(
    { x: -3, y: -1.8, width: 20, height: 9.6 },
    [ballAt(2, 4, 3, -2, 0.5)],
    ...wallsRound({ x: 0, y: 0, width: 14, height: 6 }),
  ),
  free: ['balls.0.velocity'],
  play: running(16, 20),
  grid: 1,
  constrain: snapToGrid(1),
  marks: ({ balls }) => {
    const { center, velocity } = nth(balls, 0);
    return (
      <>
        <Legs from={center} by={velocity} />
        <Vector from={center} to={vec.add(center, velocity)} />
      </>
    );
  },
};
