import { vec } from '@carom/core';
import { Circle, Vector } from '@carom/react';
import { running } from '../../parts/motion/players.ts';
import { INDOORS, inRoom } from '../../parts/page/room.ts';
import type { Toy } from '../../parts/page/toy.ts';
import { ballAt, nth } from '../../parts/scenes.ts';

/** Two balls in a room, with the move of the first as the second sees it. */
export const OPENING: Toy = {
  scene: inRoom([ballAt(40, 104, 54, -18, 12), ballAt(220, 34, -30, 12, 16)]),
  free: ['balls.*.velocity'],
  play: running(16),
  constrain: INDOORS,
  marks: ({ balls }) => {
    const [a, b] = [nth(balls, 0), nth(balls, 1)];
    return (
      <>
        <Circle
          center={b.center}
          radius={a.radius + b.radius}
          color="purple"
          dash="dashed"
          strokeWidth={1}
          fillOpacity={0}
        />
        <Vector
          from={a.center}
          to={vec.add(a.center, vec.sub(a.velocity, b.velocity))}
          color="gold"
        />
      </>
    );
  },
};
