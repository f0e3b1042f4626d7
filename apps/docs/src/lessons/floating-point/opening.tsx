import { type Vec, vec } from '@carom/core';
import { Ball, Point } from '@carom/react';
import { running } from '../../parts/motion/players.ts';
import { INDOORS, inRoom } from '../../parts/page/room.ts';
import type { Toy } from '../../parts/page/toy.ts';
import { ballAt, nth } from '../../parts/scenes.ts';

const FAR: Vec = { x: 2 ** 56, y: 2 ** 56 };

/** Far from the origin a ball can only hop from one number to the next. The rounding is the machine’s own. */
export const OPENING: Toy = {
  scene: inRoom([ballAt(48, 96, 44, -20, 12)]),
  free: ['balls.0.velocity'],
  grid: 16,
  constrain: INDOORS,
  play: running(16),
  marks: ({ balls }) => {
    const { center, radius } = nth(balls, 0);
    const stored = vec.sub(vec.add(FAR, center), FAR);
    return (
      <>
        <Ball center={stored} radius={radius} color="purple" />
        <Point at={stored} color="purple" />
      </>
    );
  },
};
