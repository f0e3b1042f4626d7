import { running } from '../../parts/motion/players.ts';
import { INDOORS, inRoom } from '../../parts/page/room.ts';
import type { Toy } from '../../parts/page/toy.ts';
import { ballAt } from '../../parts/scenes.ts';

const RADIUS = 8;
const RACK = [0, 1, 2, 3].flatMap((row) =>
  Array.from({ length: row + 1 }, (_, place) =>
    ballAt(190 + 15 * row, 72 + 17 * (place - row / 2), 0, 0, RADIUS),
  ),
);

/** A break, in which each collision changes all that follow. */
export const OPENING: Toy = {
  scene: inRoom([ballAt(44, 76, 110, -3, RADIUS), ...RACK]),
  free: ['balls.0.center', 'balls.0.velocity'],
  play: running(12),
  constrain: INDOORS,
};
