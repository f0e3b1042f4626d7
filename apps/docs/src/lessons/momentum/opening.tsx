import { Line, Point } from '@carom/react';
import { running } from '../../parts/motion/players.ts';
import { TOY_VIEW } from '../../parts/page/room.ts';
import type { Toy } from '../../parts/page/toy.ts';
import { ballAt, sceneWith } from '../../parts/scenes.ts';
import { centerOfMass } from './totals.ts';

/** Whatever the balls do to each other, their centre of mass keeps its line and its pace. */
export const OPENING: Toy = {
  scene: sceneWith(TOY_VIEW, [
    { ...ballAt(30, 104, 40, -10, 15), mass: 3 },
    ballAt(110, 30, 10, 17, 10),
    ballAt(230, 72, -21, 0, 10),
  ]),
  free: ['balls.*.center', 'balls.*.velocity'],
  play: running(7, 5),
  marks: (now, start) => (
    <>
      <Line points={now.balls.map(({ center }) => center)} closed dash="dotted" />
      <Line
        points={[start, now].map(({ balls }) => centerOfMass(balls))}
        color="ink"
        strokeWidth={2}
      />
      <Point at={centerOfMass(now.balls)} symbol="cross" color="ink" />
    </>
  ),
};
