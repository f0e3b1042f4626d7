import { type Ball, type CircleShape, overlap, sweep, vec } from '@carom/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dot, isApproaching, split } from '../src/lessons/dot-product/project.ts';
import { overlapBalls } from '../src/lessons/overlap/overlap-balls.ts';
import { watch, windowOf } from '../src/lessons/tunnelling/frames.ts';
import { look } from '../src/lessons/tunnelling/look.ts';
import { BALL, FAST, PEG, WORKED } from '../src/lessons/tunnelling/scenes.ts';
import { addScaled, leftNormal, length, sub, unit } from '../src/lessons/vectors/vectors.ts';

const SAMPLING = { seed: 11, numRuns: 1000, unbiased: true };
const between = (min: number, max: number) =>
  fc.nat(1e9).map((step) => min + ((max - min) * step) / 1e9);
const vecs = fc.record({ x: between(-60, 60), y: between(-60, 60) });
const balls = fc.record({ center: vecs, radius: between(1, 25) });
const close = (value: number) => expect.closeTo(value, 9);
const near = ({ x, y }: { x: number; y: number }) => ({
  x: close(x),
  y: close(y),
});
const solid = (peg: Ball): CircleShape => ({ kind: 'circle', ...peg });
const ZERO = { x: 0, y: 0 };

test('the code of "vectors" agrees with the core', () => {
  for (const [a, b] of [...fc.sample(fc.tuple(vecs, vecs), SAMPLING), [ZERO, ZERO] as const]) {
    expect(sub(a, b)).toEqual(near(vec.sub(a, b)));
    expect(addScaled(a, b, -0.3)).toEqual(near(vec.addScaled(a, b, -0.3)));
    expect(length(a)).toBeCloseTo(vec.length(a), 9);
    expect(unit(a)).toEqual(near(vec.unit(a)));
    expect(leftNormal(a)).toEqual(near(vec.rotate(a, -90)));
  }
});

test('the code of "dot-product" splits a vector at right angles, and knows when a ball nears', () => {
  for (const [a, b, c] of fc.sample(fc.tuple(vecs, vecs, vecs), SAMPLING)) {
    const [projection, rest] = split(a, b);
    expect(dot(a, b)).toBe(vec.dot(a, b));
    expect(vec.add(projection, rest)).toEqual(near(a));
    expect(vec.cross(projection, b)).toBeCloseTo(0, 8);
    expect(vec.dot(rest, b)).toBeCloseTo(0, 8);
    const [before, after] = [-0.1, 0.1].map((t) => vec.distance(vec.addScaled(a, b, t), c));
    expect(isApproaching(a, b, c)).toBe(Number(after) < Number(before));
  }
  expect(split({ x: 3, y: 4 }, ZERO)).toEqual([ZERO, { x: 3, y: 4 }]);
});

test('the code of "overlap" agrees with the solver', () => {
  const seen = new Set<boolean>();
  for (const [ball, peg] of fc.sample(fc.tuple(balls, balls), SAMPLING)) {
    const [contact] = overlap(ball, solid(peg));
    const expected = contact && {
      normal: near(contact.normal),
      depth: close(contact.depth),
    };
    expect(overlapBalls(ball, peg)).toEqual(expected ?? null);
    seen.add(contact === undefined);
  }
  expect(seen.size).toBe(2);
});

test('in "overlap", touching is free, and a shared centre still has a way out', () => {
  const ball = { center: ZERO, radius: 2 };
  expect(overlapBalls(ball, { center: { x: 3, y: 4 }, radius: 3 })).toBeNull();
  expect(overlapBalls(ball, ball)).toEqual({ normal: { x: 1, y: 0 }, depth: 4 });
});

test('the code of "tunnelling" is late or blind, and sure only with enough looks', () => {
  const seen = new Set<string>();
  for (const [ball, short, peg] of fc.sample(fc.tuple(balls, vecs, balls), SAMPLING)) {
    const v = vec.scale(short, 5);
    if (overlap(ball, solid(peg)).length > 0) continue;
    const [hit, t] = [sweep(ball, v, solid(peg)), look(ball, v, peg, 4)];
    seen.add(t !== null ? 'late' : hit ? 'blind' : 'miss');
    expect(t === null || (hit !== null && t > hit.t)).toBe(true);
    const width = windowOf(ball, v, solid(peg))?.width;
    const enough = hit && width ? Math.floor(vec.length(v) / width) + 1 : 4;
    expect(look(ball, v, peg, enough) !== null).toBe(hit !== null);
  }
  expect(seen).toEqual(new Set(['late', 'blind', 'miss']));
});

test('"tunnelling" quotes the share of starts that really are caught', () => {
  const starts = Array.from({ length: 100 }, (_, index) =>
    vec.addScaled(BALL.center, FAST, (index + 0.25) / 100),
  );
  const caught = starts.filter((center) => watch({ ...BALL, center }, FAST, PEG, 4).caught);
  expect(String(caught.length)).toBe(WORKED.chance);
});
