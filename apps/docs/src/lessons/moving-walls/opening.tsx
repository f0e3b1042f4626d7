import type { Vec } from '@carom/core';
import { Circle, Point } from '@carom/react';
import { running } from '../../parts/motion/players.ts';
import { INDOORS, inRoom } from '../../parts/page/room.ts';
import type { Toy } from '../../parts/page/toy.ts';
import { ballAt, wallFrom } from '../../parts/scenes.ts';

const HUB: Vec = { x: 150, y: 72 };
const REACH = 44;

const room = inRoom([
  ballAt(60, 44, 36, 10, 8),
  ballAt(180, 50, 0, 0, 8),
  ballAt(250, 104, -34, -8, 8),
]);
const paddle = {
  ...wallFrom({ ...HUB, y: HUB.y - REACH }, { ...HUB, y: HUB.y + REACH }),
  spinDegPerSec: 120,
  color: 'purple',
};

/** A paddle wheel that stirs slow balls into fast ones. */
export const OPENING: Toy = {
  scene: { ...room, version: 2, obstacles: [paddle, ...room.obstacles] },
  free: ['balls.*.center', 'balls.0.velocity', 'balls.2.velocity'],
  play: running(10),
  constrain: INDOORS,
  marks: () => (
    <>
      <Circle
        center={HUB}
        radius={REACH}
        color="muted"
        dash="dotted"
        fillOpacity={0}
        strokeWidth={1}
      />
      <Point at={HUB} symbol="ring" color="ink" />
    </>
  ),
};
