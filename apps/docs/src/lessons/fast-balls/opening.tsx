import { explainSweep, sweep, vec } from '@carom/core';
import { Construction, Contact, Line } from '@carom/react';
import { running } from '../../parts/motion/players.ts';
import { INDOORS, inRoom } from '../../parts/page/room.ts';
import type { Toy } from '../../parts/page/toy.ts';
import { ballAt, nth, pegAt } from '../../parts/scenes.ts';
import { stepOf } from '../../parts/steps.ts';

/** Before each bounce off a peg, the triangle that finds it. */
export const OPENING: Toy = {
  scene: inRoom(
    [ballAt(34, 106, 72, -30, 9)],
    pegAt(150, 74, 24),
    pegAt(236, 44, 18),
    pegAt(74, 42, 16),
    pegAt(226, 108, 14),
  ),
  free: ['balls.0.velocity', 'obstacles.*.center'],
  play: running(20),
  constrain: INDOORS,
  marks: ({ balls, obstacles }) => {
    const ball = nth(balls, 0);
    const move = vec.scale(vec.unit(ball.velocity), 400);
    const hit = sweep(ball, move, obstacles);
    if (!hit) return null;
    const met = nth(obstacles, hit.contacts[0].index);
    return (
      <>
        <Line points={[ball.center, hit.center]} dash="dashed" />
        <Contact hit={hit} radius={ball.radius} normals={false} />
        {met.kind === 'circle' && (
          <Construction steps={stepOf(explainSweep(ball, move, met), 'triangle')} labels={false} />
        )}
      </>
    );
  },
};
