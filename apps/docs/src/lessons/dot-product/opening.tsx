import { vec } from '@carom/core';
import { Label, Line, snapToGrid, Vector } from '@carom/react';
import { passing, slowly } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import type { Toy } from '../../parts/page/toy.ts';
import { ballAt, centerOf, nth, pegAt, sceneWith } from '../../parts/scenes.ts';

/** The shadow of the way to a peg shrinks as the ball draws level, and then falls backwards. */
export const OPENING: Toy = {
  scene: sceneWith(
    { x: -1.5, y: -4.7, width: 18, height: 8.4 },
    [ballAt(0, 2, 15, -2, 0.5)],
    pegAt(9, -3, 0.6),
  ),
  free: ['balls.0.velocity', 'obstacles.0.center'],
  play: slowly(passing),
  grid: 1,
  constrain: snapToGrid(1),
  marks: ({ balls, obstacles }) => {
    const { center, velocity } = nth(balls, 0);
    const peg = centerOf(nth(obstacles, 0));
    const way = vec.unit(velocity);
    const along = vec.dot(vec.sub(peg, center), way);
    const foot = vec.addScaled(center, way, along);
    const color = along < 0 ? 'gold' : 'teal';
    return (
      <>
        <Line points={[peg, foot]} dash="dashed" />
        <Line points={[center, foot]} color={color} strokeWidth={5} />
        <Vector from={center} to={peg} color="obstacle" strokeWidth={1.5} />
        <Label
          at={vec.lerp(center, foot, 0.5)}
          toward={vec.sub(foot, peg)}
          text={shown(along)}
          color={color}
          words
        />
      </>
    );
  },
};
