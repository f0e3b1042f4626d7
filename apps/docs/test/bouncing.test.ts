import { sweepPair, trace, vec } from '@carom/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bounceBalls, bounceOffWall } from '../src/lessons/bouncing/bounce.ts';
import { run, sceneOf, velocityOf } from '../src/parts/motion/run.ts';
import { pairScene, rebound, WORKED } from '../src/lessons/bouncing/scenes.ts';

const SAMPLING = { seed: 7, numRuns: 1500, unbiased: true };
const between = (min: number, max: number) =>
  fc.nat(1e9).map((step) => min + ((max - min) * step) / 1e9);
const vecs = (size: number) => fc.record({ x: between(-size, size), y: between(-size, size) });
const near = ({ x, y }: { x: number; y: number }) => ({
  x: expect.closeTo(x, 8),
  y: expect.closeTo(y, 8),
});

test('bounceOffWall agrees with trace', () => {
  const peg = { kind: 'circle', center: { x: 0, y: 0 }, radius: 30 } as const;
  let bounces = 0;
  for (const [deg, v, restitution] of fc.sample(
    fc.tuple(between(0, 360), vecs(90), between(0, 1)),
    SAMPLING,
  )) {
    const { hits, motion } = trace({ center: vec.fromDeg(deg, 50), radius: 10 }, v, peg, {
      restitution,
    });
    if (!hits[0]) continue;
    const { normal } = hits[0].contacts[0];
    expect(bounceOffWall(v, normal, restitution)).toEqual(near(motion));
    expect(bounceOffWall(motion, normal, restitution)).toEqual(near(motion));
    bounces++;
  }
  expect(bounces).toBeGreaterThan(200);
});

test('bounceBalls agrees with the world, and leaves parting balls alone', () => {
  const bodies = fc.record({ velocity: vecs(90), radius: between(10, 24), mass: between(0.1, 10) });
  let bounces = 0;
  for (const [one, other, deg, e] of fc.sample(
    fc.tuple(bodies, bodies, between(0, 360), between(0, 1)),
    SAMPLING,
  )) {
    const a = { ...one, center: vec.fromDeg(deg, 50) };
    const b = { ...other, center: { x: 0, y: 0 } };
    const hit = sweepPair(a, a.velocity, b, b.velocity);
    if (!hit) continue;
    const result = run({ ...sceneOf(a, b), restitution: e }, 1);
    const after = [velocityOf(result, 0), velocityOf(result, 1)] as const;
    const [atA, atB] = [
      { ...a, center: hit.centerA },
      { ...b, center: hit.centerB },
    ];
    expect(bounceBalls(atA, atB, e)).toEqual(after.map(near));
    expect(bounceBalls({ ...atA, velocity: after[0] }, { ...atB, velocity: after[1] }, e)).toEqual(
      after.map(near),
    );
    bounces++;
  }
  expect(bounces).toBeGreaterThan(200);
});

test('the solver bears out what the text of "Bouncing" derives', () => {
  expect(Number(WORKED.mirror)).toBe(2 * Number(WORKED.stop));
  for (const e of [0.3, 0.5, 0.7]) expect(rebound(e).height).toBeCloseTo(100 * e * e, 9);
  const centered = run(pairScene(0), 2);
  expect(velocityOf(centered, 0)).toEqual(near({ x: -120 / 5, y: 0 }));
  expect(centered.impacts.map(({ impulse }) => impulse)).toEqual(
    Array(2).fill(expect.closeTo(0.8 * 120 * Math.cos(Math.PI / 6), 8)),
  );
  expect(Number(WORKED.first)).toBe(2 * Number(WORKED.second));
});
