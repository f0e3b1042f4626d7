import { clampToRect } from '@carom/react';
import { running } from '../../parts/motion/players.ts';
import type { Toy } from '../../parts/page/toy.ts';
import { ballAt } from '../../parts/scenes.ts';
import { Rays } from './Rays.tsx';
import { onTable } from './table.ts';

const SECONDS = 90;

/** One ball in an ellipse, whose path weaves a second curve. */
export const OPENING: Toy = {
  scene: onTable([ballAt(-60, 46, 60, 4, 4)]),
  free: ['balls.0.center', 'balls.0.velocity'],
  play: running(SECONDS, 20),
  constrain: clampToRect({ x: -82, y: -48, width: 164, height: 96 }),
  marks: (_, start) => <Rays of={start} seconds={SECONDS} />,
};
