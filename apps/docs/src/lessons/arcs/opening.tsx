import { arcGeometry, type SceneObstacle } from '@carom/core';
import { Line } from '@carom/react';
import { running } from '../../parts/motion/players.ts';
import { INDOORS, inRoom } from '../../parts/page/room.ts';
import type { Toy } from '../../parts/page/toy.ts';
import { ballAt } from '../../parts/scenes.ts';
import { Gap } from './Gap.tsx';

const ARC: SceneObstacle = {
  kind: 'arc',
  center: { x: 170, y: 72 },
  radius: 44,
  startDeg: 240,
  endDeg: 120,
  spinDegPerSec: 30,
};

/** A turning arc lets the ball in and out, and its chord parts the wall from the gap. */
export const OPENING: Toy = {
  scene: inRoom([ballAt(40, 100, 76, -22, 8)], ARC),
  free: ['balls.0.velocity'],
  play: running(20),
  constrain: INDOORS,
  marks: ({ obstacles: [arc] }) => {
    if (arc?.kind !== 'arc') return null;
    const { start, end } = arcGeometry(arc);
    return (
      <>
        <Gap arc={arc} />
        <Line points={[start, end]} color="gold" strokeWidth={1.5} />
      </>
    );
  },
};
