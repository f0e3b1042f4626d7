import { vec } from '@carom/core';
import { Ball } from '@carom/react';
import { toneOf } from '../../parts/motion/Moving.tsx';
import { TOY_VIEW } from '../../parts/page/room.ts';
import type { Toy } from '../../parts/page/toy.ts';
import { ballAt, nth, pegAt, sceneWith } from '../../parts/scenes.ts';
import { frameByFrame, watch } from './frames.ts';

/** The same test catches a slow ball, and lets a fast one through. */
export const OPENING: Toy = {
  scene: sceneWith(
    TOY_VIEW,
    [ballAt(22, 40, 24, 0, 10), ballAt(22, 104, 64, 0, 10)],
    pegAt(182, 40, 16),
    pegAt(182, 104, 16),
  ),
  free: ['balls.*.velocity'],
  play: frameByFrame(8),
  marks: (now, start) =>
    start.balls.flatMap((ball, index) => {
      const gone = vec.distance(ball.center, nth(now.balls, index).center);
      return watch(ball, ball.velocity, start.obstacles, 8)
        .frames.filter((center) => vec.distance(ball.center, center) < gone)
        .map((center, frame) => (
          <Ball
            key={`${index} ${frame}`}
            center={center}
            radius={ball.radius}
            variant="ghost"
            color={toneOf(index)}
          />
        ));
    }),
};
