import { describe, expect, it } from 'vitest';
import { arc, segment } from '../../support/shapes.ts';
import { body, momentumOf, sceneOf, worstOverlap } from '../../support/worlds.ts';
import { FLOOR } from './parts.ts';
import { DEGREE, DOWN, energyOf, expectWithin, experiment, speedOf, UNITS } from './units.ts';

describe.each(UNITS)('coming to rest, in $name', (units) => {
  const lossy = { gravity: DOWN, restitution: 0.2 };

  it('stills a dropped ball, which then costs no events', () => {
    const { run, runAll, world, rests } = experiment(
      units,
      sceneOf([body(0, -8, 1)], [FLOOR], lossy),
    );
    // The bounces sum to √(2h/g) (1 + e) / (1 − e).
    const ball = run(1.01 * 4 * 1.5);
    expect(speedOf(ball)).toBe(0);
    expect(Math.abs(ball.center.y)).toBeLessThan(1e-6);
    expect(world.isAtRest).toBe(true);
    expect(runAll(1e6, 1)).toEqual([ball]);
    expect(rests).toHaveLength(1);
  });

  it.each([0.2, 0.5, 0.8, 0.99])('comes to rest when its hops sum up, at restitution %d', (e) => {
    for (const height of [1e-3, 2, 40]) {
      const scene = sceneOf([body(0, -height, 1)], [FLOOR], { gravity: DOWN, restitution: e });
      const { run, rests } = experiment(units, scene);
      run(1e4);
      expect(rests).toHaveLength(1);
      expectWithin(rests[0], (Math.sqrt(2 * height) * (1 + e)) / (1 - e));
    }
  });

  it.each([0, 2])('rests a ball on one 10,000 times lighter, from %d above', (gap) => {
    const balls = [body(0, 0, 1), body(0, -2 - gap, 1, 0, 0, 10_000)];
    const { runAll, read, world } = experiment(units, sceneOf(balls, [FLOOR], lossy));
    expect(runAll(100, 20_000).map(speedOf)).toEqual([0, 0]);
    expect(world.isAtRest).toBe(true);
    expect(worstOverlap(read())).toBeLessThan(0.015);
  });

  it.each([0, 0.1])('rests a column of 60, from gaps of %d', (gap) => {
    const balls = Array.from({ length: 60 }, (_, i) => body(0, -i * (2 + gap), 1));
    const { runAll, read, world } = experiment(units, sceneOf(balls, [FLOOR], lossy));
    runAll(100, 200_000);
    expect(world.isAtRest).toBe(true);
    expect(worstOverlap(read())).toBeLessThan(0.015);
  });

  it('eases apart two balls that start overlapped on a floor', () => {
    const scene = sceneOf([body(0, 0, 1), body(1.5, 0, 1)], [FLOOR], lossy);
    const { runAll, read } = experiment(units, scene);
    const speeds = Array.from({ length: 100 }, () => runAll(0.5).map(speedOf)).flat();
    expect(worstOverlap(read())).toBeLessThan(0.015);
    expect(Math.max(...speeds)).toBeLessThan(0.25);
  });

  it.each([0, 0.5, 1])('slides along a lane as wide as the ball, at restitution %d', (e) => {
    const lane = [segment(-1, -10, -1, 500), segment(1, -10, 1, 500)];
    const scene = sceneOf([body(0, 0, 1, 0.01, 1)], lane, { restitution: e });
    const { center, velocity } = experiment(units, scene).run(100);
    expectWithin(center.y, 100);
    expectWithin(velocity.y, 1);
    expect(Math.abs(center.x)).toBeLessThan(1e-6);
  });

  it('does not let a touching pair sleep on a slope of 0.1°', () => {
    const gravity = { x: Math.sin(0.1 * DEGREE), y: Math.cos(0.1 * DEGREE) };
    const scene = sceneOf([body(0, 0, 1), body(2, 0, 1)], [FLOOR], { ...lossy, gravity });
    expectWithin(experiment(units, scene).run(200).velocity.x, 200 * gravity.x, 1e-2);
  });

  it('keeps the energy of a cradle in a bowl at restitution 1', () => {
    const step = 2 * Math.asin(1 / 19);
    const onBowl = (angle: number) => body(19 * Math.sin(angle), 19 * Math.cos(angle), 1);
    const balls = [onBowl(-0.9), ...[-1.5, -0.5, 0.5, 1.5].map((i) => onBowl(i * step))];
    const scene = sceneOf(balls, [arc(0, 0, 20, 0, 360)], { gravity: DOWN });
    const { runAll, second } = experiment(units, scene);
    const above = (energy: number) => energy + 19 * balls.length;
    for (let seconds = 0; seconds < 30; seconds++) {
      expectWithin(above(energyOf(runAll(second))), above(energyOf(balls)));
    }
  });

  it.each([0.5, 1])('keeps momentum when a ball slides off another, at restitution %d', (e) => {
    for (const [x, mass, drift] of [
      [0.1, 1, 0],
      [0.6, 5, 1],
      [0.3, 0.2, -3],
    ] as const) {
      const balls = [body(0, 0, 1, drift, 0), body(x, -Math.sqrt(4 - x * x), 1, drift, 0, mass)];
      const scene = sceneOf(balls, [FLOOR], { gravity: DOWN, restitution: e });
      const after = experiment(units, scene).runAll(12);
      expect(Math.abs(momentumOf(sceneOf(after)).x - drift * (1 + mass))).toBeLessThan(1e-6);
      expect(Math.abs(energyOf(after) - energyOf(balls)) < 1e-6).toBe(e === 1);
    }
  });

  it('passes a blow along a cradle that stands on a floor', () => {
    const balls = [body(-5, 0, 1, 1, 0), ...[0, 2, 4, 6].map((x) => body(x, 0, 1))];
    const after = experiment(units, sceneOf(balls, [FLOOR], { gravity: DOWN })).runAll(10);
    expectWithin(after[4]?.velocity.x, 1);
    expect(Math.max(...after.slice(0, 4).map(speedOf))).toBeLessThan(1e-6);
  });
});
