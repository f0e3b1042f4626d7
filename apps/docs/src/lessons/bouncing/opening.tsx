import { vec } from '@carom/core';
import { Vector } from '@carom/react';
import { toneOf } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { INDOORS, inRoom } from '../../parts/page/room.ts';
import type { Toy } from '../../parts/page/toy.ts';
import { ballAt, wallFrom } from '../../parts/scenes.ts';

/** Balls that lose a little at each bounce, off a ramp, the walls and each other. */
export const OPENING: Toy = {
  scene: {
    ...inRoom(
      [ballAt(52, 24, 0, 0, 9), { ...ballAt(236, 40, -40, -10, 14), mass: 3 }],
      wallFrom({ x: 26, y: 76 }, { x: 104, y: 106 }),
    ),
    gravity: { x: 0, y: 140 },
    restitution: 0.85,
  },
  free: ['balls.*.center', 'balls.1.velocity', 'obstacles.0'],
  play: running(8),
  constrain: INDOORS,
  marks: ({ balls }) =>
    balls.map(({ center, velocity }, index) => (
      <Vector
        key={index}
        from={center}
        to={vec.addScaled(center, velocity, 0.25)}
        color={toneOf(index)}
      />
    )),
};
