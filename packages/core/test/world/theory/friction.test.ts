import type { SceneBall } from '@carom/core';
import { describe, expect, it } from 'vitest';
import { at, segment } from '../../support/shapes.ts';
import { body, sceneOf } from '../../support/worlds.ts';
import { FLOOR } from './parts.ts';
import { DEGREE, DOWN, expectWithin, experiment, rimSpeedOf, speedOf, UNITS } from './units.ts';

describe.each(UNITS)('friction, in $name', (units) => {
  const [sin, cos, tan] = [Math.sin(30 * DEGREE), Math.cos(30 * DEGREE), Math.tan(30 * DEGREE)];
  const onSlope = (friction: number, fields: Partial<SceneBall>) => {
    const ball = { ...body(sin, -cos, 1), ...fields };
    const slope = segment(-10 * cos, -10 * sin, 500 * cos, 500 * sin);
    return experiment(
      units,
      sceneOf([ball], [slope], { gravity: DOWN, friction, restitution: 0.5 }),
    );
  };

  it.each([0.4, 0.5, 1])('rolls a ball of inertia %d down at g sin θ / (1 + k)', (inertia) => {
    const ball = onSlope(0.8, { inertia }).run(10);
    expectWithin(speedOf(ball), (10 * sin) / (1 + inertia));
    expectWithin(rimSpeedOf(ball), speedOf(ball));
    expectWithin((ball.center.x - sin) / cos, (50 * sin) / (1 + inertia));
  });

  it('lets a ball slip down at g (sin θ − μ cos θ)', () => {
    const ball = onSlope(0.1, {}).run(10);
    expectWithin(speedOf(ball), 10 * (sin - 0.1 * cos));
    expectWithin(rimSpeedOf(ball), (10 * 0.1 * cos) / 0.4);
  });

  it('holds a block while tan θ < μ, and no longer', () => {
    const held = onSlope(1.001 * tan, { turns: false });
    expect(speedOf(held.run(100))).toBe(0);
    expect(held.world.isAtRest).toBe(true);
    const block = onSlope(0.99 * tan, { turns: false }).run(100);
    expectWithin(speedOf(block), 100 * 0.01 * sin);
    expect(rimSpeedOf(block)).toBe(0);
  });

  it('brings a sliding sphere to roll at 5/7 of its speed', () => {
    const scene = sceneOf([body(0, 0, 1, 7, 0)], [FLOOR], { gravity: DOWN, friction: 0.2 });
    const ball = experiment(units, scene).run(20);
    expectWithin(ball.velocity.x, 5);
    expectWithin(rimSpeedOf(ball), 5);
    expectWithin(ball.center.x, 6 * 10 + 5 * 10);
  });

  it('slows a rolling ball by its rolling friction times g, and stops it', () => {
    const start = { ...body(0, 0, 1, 2, 0), spinDegPerSec: 2 / DEGREE };
    const scene = sceneOf([start], [FLOOR], {
      gravity: DOWN,
      friction: 0.5,
      rollingFriction: 0.02,
    });
    const { run, rests } = experiment(units, scene);
    expectWithin(run(50).velocity.x, 1);
    expectWithin(run(100).center.x, 100);
    expect(rests).toHaveLength(1);
    expectWithin(rests[0], 100);
  });

  it.each([
    { friction: 1, kept: 5 },
    { friction: 0.05, kept: 7 - 0.05 * 1.8 * 10 },
  ])('takes sideways speed from a bounce: %o', ({ friction, kept }) => {
    const scene = sceneOf([body(0, -5, 1, 7, 10)], [FLOOR], { friction, restitution: 0.8 });
    const ball = experiment(units, scene).run(1);
    expectWithin(ball.velocity.x, kept);
    expectWithin(ball.velocity.y, -8);
    expectWithin(rimSpeedOf(ball), (7 - kept) / 0.4);
  });

  it("uses the obstacle's surface, else the ball's, and the lower of two balls'", () => {
    const bounce = (ball: object, floor: object) => {
      const balls = [{ ...body(0, -5, 1, 0, 10), ...ball }];
      return -experiment(units, sceneOf(balls, [{ ...FLOOR, ...floor }], { restitution: 0.2 })).run(
        1,
      ).velocity.y;
    };
    expectWithin(bounce({}, {}), 2);
    expectWithin(bounce({ restitution: 0.5 }, {}), 5);
    expectWithin(bounce({ restitution: 0.5 }, { restitution: 0.7 }), 7);
    const pair = [
      { ...body(0, 0, 1, 10, 0), restitution: 0.9 },
      { ...body(5, 0, 1), restitution: 0.4 },
    ];
    expectWithin(experiment(units, sceneOf(pair)).run(1).velocity.x, 3);
  });

  it.each([
    { friction: 0.28, stands: true },
    { friction: 0.255, stands: false },
  ])('holds three balls as a pyramid above μ = 0.268: %o', ({ friction, stands }) => {
    const balls = [body(0, -Math.sqrt(3), 1), body(-1, 0, 1), body(1, 0, 1)];
    const scene = sceneOf(balls, [FLOOR], { gravity: DOWN, friction, restitution: 0.3 });
    const { run, world } = experiment(units, scene);
    expect(run(200).center.y < -1.7).toBe(stands);
    expect(world.isAtRest).toBe(stands);
  });

  describe('on a table', () => {
    const table = { sliding: 0.2, rolling: 0.01 };

    it('stops a puck after v² / 2a', () => {
      const scene = sceneOf([body(0, 0, 1, 3, 4)], [], { table: { sliding: 0.25 } });
      const { run, rests, world } = experiment(units, scene);
      const puck = run(30);
      expectWithin(puck.center.x, 30);
      expectWithin(puck.center.y, 40);
      expect(speedOf(puck)).toBe(0);
      expect(world.isAtRest).toBe(true);
      expectWithin(rests[0], 20);
    });

    it.each([
      { shot: 'stun', roll: 0 },
      { shot: 'follow', roll: 10.5 },
      { shot: 'draw', roll: -7 },
    ])('takes a $shot shot from slipping to rolling to rest', ({ roll }) => {
      const scene = sceneOf([{ ...body(0, 0, 1, 7, 0), roll: at(roll, 0) }], [], { table });
      const rolls = (5 * 7 + 2 * roll) / 7;
      const slips = Math.abs(7 - rolls) / table.sliding;
      const distance = (slips * (7 + rolls)) / 2 + rolls ** 2 / (2 * table.rolling);
      const { run, rests } = experiment(units, scene);
      expectWithin(run(2000).center.x, distance);
      expectWithin(rests[0], slips + rolls / table.rolling);
    });

    it('sends a rolling cue ball 33.67° off its line after a half-ball hit', () => {
      const cue = { ...body(0, 0, 1, 5, 0), roll: at(5, 0) };
      const scene = sceneOf([cue, body(10, 1, 1)], [], { table });
      const { velocity, roll } = experiment(units, scene).run(40);
      // tan = sin φ cos φ / (sin² φ + 2/5), with a cut φ of 30°.
      expectWithin(-velocity.y / velocity.x, (sin * cos) / (sin ** 2 + 0.4));
      expect(Math.atan2(-velocity.y, velocity.x) / DEGREE).toBeCloseTo(33.67, 2);
      expectWithin(roll?.x, velocity.x);
    });
  });
});
