import { describe, expect, it } from 'vitest';
import { at, segment } from '../../support/shapes.ts';
import { body, sceneOf } from '../../support/worlds.ts';
import { FLOOR } from './parts.ts';
import { DEGREE, DOWN, expectWithin, experiment, rimSpeedOf, speedOf, UNITS } from './units.ts';

describe.each(UNITS)('machines, in $name', (units) => {
  it.each([0.01, 3, 1e6])('a wall that comes on at %d returns a ball at v + 2u', (u) => {
    const wall = { ...segment(10, -5, 10, 5), velocity: at(-u, 0) };
    const { run, impacts } = experiment(units, sceneOf([body(0, 0, 1, 2, 0)], [wall]));
    expectWithin(run(10).velocity.x, -2 - 2 * u);
    expect(impacts).toHaveLength(1);
    expectWithin(impacts[0]?.time, 9 / (2 + u));
  });

  it('a flipper sends a still ball off at twice the speed of its surface', () => {
    const flipper = { ...segment(0, 0, 6, 0), pivot: at(0, 0), spinDegPerSec: -1 / DEGREE };
    // It touches 4 from the pivot once the flipper has turned by half a radian.
    const [cos, sin] = [Math.cos(0.5), Math.sin(0.5)];
    const ball = body(4 * cos - sin, -4 * sin - cos, 1);
    const { run, impacts } = experiment(units, sceneOf([ball], [flipper]));
    expectWithin(speedOf(run(2)), 8);
    expect(impacts).toHaveLength(1);
    expectWithin(impacts[0]?.time, 0.5);
  });

  it.each([1e-3, 0.1, 10, 1000])('a platform that rises at %d carries its ball', (u) => {
    const scene = sceneOf([body(0, 0, 1)], [{ ...segment(-5, 1, 5, 1), velocity: at(0, -u) }], {
      gravity: DOWN,
      restitution: 0,
    });
    const { center, velocity } = experiment(units, scene).run(100);
    expectWithin(center.y, -100 * u);
    expectWithin(velocity.y, -u);
  });

  it('a belt drags a sphere up to 2/7 of its speed', () => {
    const belt = { ...FLOOR, velocity: at(0.7, 0), friction: 0.3 };
    const ball = experiment(units, sceneOf([body(0, 0, 1)], [belt], { gravity: DOWN })).run(20);
    expectWithin(ball.velocity.x, 0.2);
    expectWithin(rimSpeedOf(ball), -0.5);
  });

  it('a slow piston keeps the product of speed and room', () => {
    const walls = [segment(-1, -5, -1, 5), { ...segment(101, -5, 101, 5), velocity: at(-0.01, 0) }];
    const scene = sceneOf([body(50, 0, 1, 10, 0)], walls);
    expectWithin(speedOf(experiment(units, scene).run(5000)), 20, 2e-3);
  });

  it.each([1e-3, 1, 1e6])('a light gate is entered and left one diameter apart, at %d', (v) => {
    const gate = { ...segment(10, -5, 10, 5), sensor: true };
    const { run, crossings } = experiment(units, sceneOf([body(0, 0, 1, v, 0)], [gate]));
    expectWithin(run(20 / v).center.x, 20);
    expect(crossings.map(({ phase }) => phase)).toEqual(['enter', 'leave']);
    expectWithin(crossings[0]?.time, 9 / v);
    expectWithin(crossings[1]?.time, 11 / v);
  });
});
