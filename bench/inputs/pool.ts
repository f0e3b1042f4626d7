import type { SceneBall } from '@carom/core';
import { seeded } from '../../packages/core/test/support/random.ts';
import type { Box } from '../engines/types.ts';
import { RADIUS } from './radius.ts';

// A nine-foot table, grown until its ball has the size of the others here.
const METRE = RADIUS / 0.028575;

/** A cue ball and a rack. The rack has a real one's small gaps, so that the break has one answer. */
export function poolBreak(count: number): Box {
  const random = seeded(count);
  const [width, height] = [2.54 * METRE, 1.27 * METRE];
  const pitch = 2.02 * RADIUS;
  const jitter = (): number => RADIUS * random(-0.004, 0.004);
  const balls: SceneBall[] = [
    {
      center: { x: width / 4, y: height / 2 + RADIUS / 5 },
      radius: RADIUS,
      velocity: { x: 6 * METRE, y: 0 },
    },
  ];
  for (let row = 0; balls.length < count; row++) {
    for (let place = 0; place <= row && balls.length < count; place++) {
      const x = 0.75 * width + (row * pitch * Math.sqrt(3)) / 2 + jitter();
      const y = height / 2 + (place - row / 2) * pitch + jitter();
      balls.push({ center: { x, y }, radius: RADIUS, velocity: { x: 0, y: 0 } });
    }
  }
  return {
    width,
    height,
    radius: RADIUS,
    balls,
    gravity: 0,
    restitution: 0.95,
    cloth: 0.2 * METRE,
  };
}

/** The same break with each coordinate changed in its last binary digit, up or down by chance. */
export function nudged(box: Box): Box {
  const random = seeded(1);
  const nudge = (value: number): number =>
    value + Math.sign(random(-1, 1)) * Number.EPSILON * 2 ** Math.floor(Math.log2(value));
  const balls = box.balls.map((ball) => ({
    ...ball,
    center: { x: nudge(ball.center.x), y: nudge(ball.center.y) },
  }));
  return { ...box, balls };
}
