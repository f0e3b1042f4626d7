import { expect, test } from 'vitest';
import { adapter } from '../engines/carom.ts';
import type { Sweeper } from '../engines/types.ts';
import { BALL_RADIUS, sweepInputs } from '../inputs/sweeps.ts';
import { judgeSweeps } from '../judge/sweeps.ts';

test('a third of the balls start inside the arc, in the work that says so', () => {
  const { shapes, queries } = sweepInputs('arc, inside', 3000);
  const inside = queries.filter(({ ball: { center }, target }) => {
    const arc = shapes[target];
    return (
      arc?.kind === 'arc' &&
      Math.hypot(center.x - arc.center.x, center.y - arc.center.y) < arc.radius
    );
  });
  expect(inside.length / queries.length).toBeCloseTo(1 / 3, 1);
});

test('on the track, Carom keeps to the true curves, and a track that is off is caught', () => {
  const inputs = sweepInputs('track', 100);
  const right = judgeSweeps(inputs, adapter.sweeper?.(inputs.shapes, BALL_RADIUS) as Sweeper);
  expect(right.wrong).toBe(0);
  expect(right.place.median).toBeLessThan(2e-4);
  const coarse = inputs.shapes.map((track) => ({ ...track, tolerance: 0.01 }));
  const off = judgeSweeps(inputs, adapter.sweeper?.(coarse, BALL_RADIUS) as Sweeper);
  expect(off.place.median).toBeGreaterThan(2e-4);
});
