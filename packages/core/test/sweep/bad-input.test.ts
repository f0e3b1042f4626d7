import { CaromError, explainSweep, overlap, sweep, sweepPair, trace } from '@carom/core';
import { describe, expect, test } from 'vitest';
import { errorOf, loosely } from '../support/errors.ts';
import { arc, at, ball, box, circle } from '../support/shapes.ts';

const [good, move, peg] = [ball(0, 0, 1), at(1, 0), circle(1.5, 0, 1)];

describe.each(Object.entries({ sweep, trace, explainSweep }))('%s', (_, call) => {
  test.each([
    [[ball(NaN, 0, 1), move, peg], 'not-finite', 'ball.center.x', NaN],
    [[ball(0, 0, -1), move, peg], 'out-of-range', 'ball.radius', -1],
    [[null, move, peg], 'wrong-type', 'ball', null],
    [[{ radius: 1 }, move, peg], 'wrong-type', 'ball.center', undefined],
    [[good, at(0, Infinity), peg], 'not-finite', 'motion.y', Infinity],
    [[good, at(1e301, 0), peg], 'out-of-range', 'motion.x', 1e301],
    [[good, { x: '1', y: 0 }, peg], 'wrong-type', 'motion.x', '1'],
    [[good, move, undefined], 'wrong-type', 'obstacles', undefined],
    [[good, move, [peg, peg, circle(0, 0, -2)]], 'out-of-range', 'obstacles.2.radius', -2],
    [[good, at(0, 0), [arc(0, 0, 1, 0, NaN)]], 'not-finite', 'obstacles.0.endDeg', NaN],
    [[good, move, [peg, { kind: 'star' }]], 'unknown-kind', 'obstacles.1.kind', 'star'],
    [[good, move, [peg, { kind: 'box' }]], 'wrong-type', 'obstacles.1.center', undefined],
    [[good, move, { kind: 'path', d: 'X' }], 'syntax', 'obstacles.0.d', 'X'],
    [[good, move, [peg, null]], 'wrong-type', 'obstacles.1', null],
    [[good, move, { kind: 'segment', start: move }], 'wrong-type', 'obstacles.0.end', undefined],
  ])('refuses bad input %#', (input, code, path, value) => {
    const error = errorOf(() => loosely(call)(...input));
    expect(error).toBeInstanceOf(CaromError);
    expect(error).toMatchObject({ name: 'CaromError', code, path, value });
    expect(error.message).toContain(path);
    expect(error.message).toContain(String(value));
  });
});

test('sweepPair and overlap name their own arguments', () => {
  expect(errorOf(() => sweepPair(good, move, ball(0, 0, NaN), move)).path).toBe('b.radius');
  expect(errorOf(() => sweepPair(good, at(NaN, 0), good, move)).path).toBe('motionA.x');
  expect(errorOf(() => overlap(good, [circle(0, NaN, 1)])).path).toBe('obstacles.0.center.y');
});

test.each([
  ['restitution', 2],
  ['restitution', -0.1],
  ['maxHits', 1.5],
  ['maxHits', -1],
  ['maxHits', 1e7],
])('trace refuses a %s of %d', (path, value) => {
  const error = errorOf(() => trace(good, move, peg, { [path]: value }));
  expect(error).toMatchObject({ code: 'out-of-range', path, value });
});

test.each([0, 1e-15])('trace refuses a radius of %d, which has no side on a wall', (radius) => {
  const error = errorOf(() => trace(ball(50, 50, radius), at(900, 0), box(100, 100)));
  expect(error).toMatchObject({ code: 'out-of-range', path: 'ball.radius', value: radius });
});
