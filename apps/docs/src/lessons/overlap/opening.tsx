import { overlap, vec } from '@carom/core';
import { Ball, Vector } from '@carom/react';
import { Fragment } from 'react';
import { passing, slowly } from '../../parts/motion/players.ts';
import { TOY_VIEW } from '../../parts/page/room.ts';
import type { Toy } from '../../parts/page/toy.ts';
import { ballAt, nth, pegAt, sceneWith } from '../../parts/scenes.ts';

/** A ghost drifts through two pegs, and the shortest way out shows whenever it is inside one. */
export const OPENING: Toy = {
  scene: sceneWith(
    TOY_VIEW,
    [ballAt(28, 84, 246, -24, 18)],
    pegAt(108, 52, 30),
    pegAt(200, 92, 24),
  ),
  free: ['balls.0.velocity', 'obstacles.*.center'],
  play: slowly(passing),
  marks: ({ balls, obstacles }) => {
    const ball = nth(balls, 0);
    return overlap(ball, obstacles).map(({ index, normal, depth }) => {
      const freed = vec.addScaled(ball.center, normal, depth);
      return (
        <Fragment key={index}>
          <Ball center={freed} radius={ball.radius} variant="ghost" />
          <Vector from={ball.center} to={freed} color="purple" />
        </Fragment>
      );
    });
  },
};
