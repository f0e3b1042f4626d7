import { Point } from '@carom/react';
import { running } from '../../parts/motion/players.ts';
import { INDOORS, inRoom } from '../../parts/page/room.ts';
import type { Toy } from '../../parts/page/toy.ts';
import { ballAt, nth, wallFrom } from '../../parts/scenes.ts';
import { Capsule } from './WallMarks.tsx';

/** The centre of a bouncing ball never enters a wall’s capsule. */
export const OPENING: Toy = {
  scene: inRoom(
    [ballAt(30, 40, 70, 26, 10)],
    wallFrom({ x: 96, y: 104 }, { x: 150, y: 66 }),
    wallFrom({ x: 206, y: 40 }, { x: 240, y: 92 }),
  ),
  free: ['balls.0.velocity', 'obstacles.0', 'obstacles.1'],
  play: running(20),
  constrain: INDOORS,
  marks: ({ balls, obstacles }) => {
    const { center, radius } = nth(balls, 0);
    return (
      <>
        {obstacles
          .slice(0, 2)
          .map(
            (wall, index) =>
              wall.kind === 'segment' && <Capsule key={index} wall={wall} radius={radius} />,
          )}
        <Point at={center} />
      </>
    );
  },
};
