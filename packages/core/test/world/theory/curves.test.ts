import { describe, expect, it } from 'vitest';
import { arc, at, segment } from '../../support/shapes.ts';
import { body, sceneOf } from '../../support/worlds.ts';
import { halfPipe } from './parts.ts';
import { DEGREE, DOWN, energyOf, expectWithin, experiment, speedOf, UNITS } from './units.ts';

describe.each(UNITS)('a ball on a curve, in $name', (units) => {
  it.each([0, 0.5, 1])('laps a track with no impact or loss, at restitution %d', (restitution) => {
    const track = [
      segment(-15, -10, 15, -10),
      arc(15, 0, 10, -90, 90),
      segment(-15, 10, 15, 10),
      arc(-15, 0, 10, 90, 270),
    ];
    const { run, impacts, second } = experiment(
      units,
      sceneOf([body(0, -9, 1, 4.2, 0)], track, { restitution }),
    );
    expectWithin(speedOf(run(60 * second)), 4.2);
    expect(impacts).toEqual([]);
  });

  it('is back at its start after whole laps of a ring', () => {
    const scene = sceneOf([body(9, 0, 1, 0, 3)], [arc(0, 0, 10, 0, 360)], { restitution: 0 });
    const { center } = experiment(units, scene).run((5 * 2 * Math.PI * 9) / 3);
    expect(Math.hypot(center.x - 9, center.y)).toBeLessThan(1e-6 * 5 * 2 * Math.PI * 9);
  });

  it.each([
    { radius: 15, restitution: 0.9 },
    { radius: 15, restitution: 0 },
    { radius: 1.5, restitution: 0.9 },
    { radius: 1.5, restitution: 0 },
  ])('keeps its energy in a half-pipe: %o', ({ radius, restitution }) => {
    const drop = 5;
    const scene = sceneOf([body(1 - radius, -drop, 1)], halfPipe(radius), {
      gravity: DOWN,
      restitution,
    });
    const { runAll, second } = experiment(units, scene);
    for (let seconds = 0; seconds < 60; seconds++) {
      expectWithin(energyOf(runAll(second)) + radius - 1, drop + radius - 1, 1e-3);
    }
  });

  it('leaves a dome where cos θ = 2/3', () => {
    const [path, push] = [11, 1e-3];
    const dome = { kind: 'circle', center: at(0, 0), radius: path - 1 } as const;
    const scene = sceneOf([body(0, -path, 1, push, 0)], [dome], { gravity: DOWN, restitution: 0 });
    const { velocity, center } = experiment(units, scene).run(60);
    expect(center.y).toBeGreaterThan(path);
    // At lift-off v² = gL cos θ, and in flight the level part v cos θ stays.
    expectWithin(Math.cbrt(velocity.x ** 2 / path), 2 / 3 + push ** 2 / (3 * path));
  });

  it('swings in a bowl with the period of a pendulum at 60°', () => {
    const path = 9;
    const start = body(path * Math.sin(60 * DEGREE), path * Math.cos(60 * DEGREE), 1);
    const scene = sceneOf([start], [arc(0, 0, 10, 0, 180)], { gravity: DOWN, restitution: 0.5 });
    const period = 4 * Math.sqrt(path) * 1.68575035;
    const { center, velocity } = experiment(units, scene).run(3.25 * period);
    expectWithin(3.25 * period - center.x / velocity.x, 3.25 * period);
    expectWithin(velocity.x, -Math.sqrt(path));
  });

  it.each([
    { share: 1.001, loops: true },
    { share: 0.99, loops: false },
  ])('needs v² = 5gL to loop: %o', ({ share, loops }) => {
    const path = 9;
    const start = body(0, path, 1, Math.sqrt(5 * path * share), 0);
    const scene = sceneOf([start], [arc(0, 0, 10, 0, 360)], { gravity: DOWN, restitution: 0 });
    const { run } = experiment(units, scene);
    const distances = Array.from({ length: 200 }, () => {
      const { center } = run(0.1);
      return Math.hypot(center.x, center.y);
    });
    expect(Math.min(...distances) > path - 1e-6).toBe(loops);
  });

  it('leaves the end of an arc on its tangent', () => {
    const scene = sceneOf([body(9, 0, 1, 0, 3)], [arc(0, 0, 10, -10, 90)], { restitution: 0 });
    const { center, velocity } = experiment(units, scene).run(20);
    expectWithin(velocity.x, -3);
    expectWithin(center.y, 9);
  });

  it('rolls to the foot of a bowl with v² = 2gh / (1 + k)', () => {
    const start = body(-9 * Math.sin(45 * DEGREE), 9 * Math.cos(45 * DEGREE), 1);
    const scene = sceneOf([start], [arc(0, 0, 10, 90, 180), segment(0, 10, 500, 10)], {
      gravity: DOWN,
      friction: 1,
      restitution: 0.3,
    });
    const { run, impacts } = experiment(units, scene);
    expectWithin(run(30).velocity.x, Math.sqrt((2 * (9 - start.center.y)) / 1.4));
    expect(impacts).toEqual([]);
  });
});
