import { createWorld, type Impact, type Scene, type SceneBall, type Vec } from '@carom/core';
import { expect } from 'vitest';
import { at } from '../../support/shapes.ts';

// The scenes here are written with a ball's radius and gravity both 1, and run in each of these units.
export const UNITS = [
  { name: 'pixels', length: 10, gravity: 1000 },
  { name: 'metres', length: 0.028575, gravity: 9.81 },
];
export type Units = (typeof UNITS)[number];

export const DOWN = at(0, 1);
export const DEGREE = Math.PI / 180;

// The powers of length and of time in each key's dimension.
const DIMENSIONS: Record<string, [number, number]> = {
  center: [1, 0],
  start: [1, 0],
  end: [1, 0],
  pivot: [1, 0],
  radius: [1, 0],
  velocity: [1, -1],
  roll: [1, -1],
  gravity: [1, -2],
  table: [1, -2],
  spinDegPerSec: [0, -1],
  reverseEvery: [0, 1],
};

function rescale<T>(value: T, length: number, time: number, factor = 1): T {
  if (typeof value === 'number') return (value * factor) as T;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((one) => rescale(one, length, time, factor)) as T;
  const entries = Object.entries(value).map(([key, field]) => {
    const powers = DIMENSIONS[key];
    const own = powers ? length ** powers[0] * time ** powers[1] : factor;
    return [key, rescale(field, length, time, own)];
  });
  return Object.fromEntries(entries);
}

/** Runs a scene in real units, and reads it back in the units that it was written in. */
export function experiment(units: Units, scene: Scene) {
  const tick = Math.sqrt(units.length / units.gravity);
  const impacts: Impact[] = [];
  const crossings: { phase: string; time: number }[] = [];
  const rests: number[] = [];
  const world = createWorld(rescale(scene, units.length, tick), {
    onImpact: (impact) => impacts.push({ ...impact, time: impact.time / tick }),
    onSensor: ({ phase, time }) => crossings.push({ phase, time: time / tick }),
    onRest: (time) => rests.push(time / tick),
  });
  const read = () => rescale(world.snapshot(), 1 / units.length, 1 / tick);
  const runAll = (time: number, maxEvents?: number) => {
    expect(world.advance(time * tick, { maxEvents }).status).toBe('complete');
    return read().balls;
  };
  const run = (time: number) => runAll(time)[0] as SceneBall;
  return { world, impacts, crossings, rests, read, run, runAll, second: 1 / tick };
}

export const speedOf = ({ velocity }: { velocity: Vec }) => Math.hypot(velocity.x, velocity.y);

/** The speed of the rim about the centre. */
export const rimSpeedOf = ({ spinDegPerSec = 0, radius }: SceneBall) =>
  spinDegPerSec * DEGREE * radius;

/** Of motion, spin and height, with y = 0 as the level. */
export function energyOf(balls: readonly SceneBall[]) {
  const each = balls.map((ball) => {
    const { mass = 1, inertia = 0.4, center } = ball;
    return mass * ((speedOf(ball) ** 2 + inertia * rimSpeedOf(ball) ** 2) / 2 - center.y);
  });
  return each.reduce((sum, energy) => sum + energy, 0);
}

/** Equal to a share of the expected value. */
export function expectWithin(actual: number | undefined, expected: number, share = 1e-6) {
  const error = Math.abs((actual ?? NaN) / expected - 1);
  expect(error, `${actual} against ${expected}`).toBeLessThanOrEqual(share);
}
