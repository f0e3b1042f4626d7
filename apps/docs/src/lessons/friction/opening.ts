import { running } from '../../parts/motion/players.ts';
import { INDOORS, inRoom } from '../../parts/page/room.ts';
import type { Toy } from '../../parts/page/toy.ts';
import { ballAt } from '../../parts/scenes.ts';

/** A ball thrown with backspin, which comes back, and one with none, which learns to roll. */
export const OPENING: Toy = {
  scene: {
    ...inRoom([
      { ...ballAt(50, 60, 50, 0, 13), spinDegPerSec: -1100 },
      ballAt(260, 124, -50, 0, 13),
    ]),
    version: 2,
    gravity: { x: 0, y: 160 },
    friction: 0.3,
    restitution: 0.7,
  },
  free: ['balls.*.center', 'balls.*.velocity'],
  play: running(7),
  constrain: INDOORS,
};
