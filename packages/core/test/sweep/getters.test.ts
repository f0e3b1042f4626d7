import { createWorld, explainSweep, outlineShapes, overlap, prepareObstacles } from '@carom/core';
import { shapeBounds, sweep, sweepPair, trace, type AnyObstacles, type Outline } from '@carom/core';
import { describe, expect, test } from 'vitest';
import { arc, at, ball, circle, segment } from '../support/shapes.ts';

const POLYGON: Outline = { kind: 'polygon', points: [at(9, -5), at(9, 5), at(12, 0)], solid: true };
const ELLIPSE: Outline = { kind: 'ellipse', center: at(12, 0), radiusX: 3, radiusY: 2 };
const SHAPES = [circle(10, 1, 2), arc(10, 1, 2, 90, 300), segment(9, -5, 8, 5)];
const OBSTACLES: AnyObstacles[] = [...SHAPES, POLYGON, ELLIPSE, [...SHAPES, POLYGON, ELLIPSE]];
const [start, sunk, motion] = [ball(0, 0.5, 1), ball(8.5, 0.5, 1), at(20, 0)];

/** The same value with every field a getter that it inherits, as a `DOMPoint`'s are. */
function behindGetters<T>(value: T, onRead: () => void): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => behindGetters(item, onRead)) as T;
  const prototype = {};
  for (const [key, field] of Object.entries(value)) {
    const inner: unknown = behindGetters(field, onRead);
    const get = () => {
      onRead();
      return inner;
    };
    Object.defineProperty(prototype, key, { get });
  }
  return Object.create(prototype) as T;
}

const others = [arc(0, 90, 4, 0, 200), segment(-3, 80, 3, 80), circle(0, 70, 1)];
const room: Outline = { kind: 'box', center: at(0, 60), width: 9, height: 9 };
const far = ball(0, 50, 2);

describe.each(
  Object.entries({
    nothing: () => null,
    'a sweep that misses': () => sweep(far, at(0, 1), others),
    'a sweep that hits': () => [...others, room].map((one) => sweep(far, at(0, 99), one)),
    sweepPair: () => sweepPair(far, at(0, 9), ball(0, 55, 1), at(0, 0)),
    overlap: () => overlap(far, others),
    trace: () => trace(far, at(0, 99), others),
    prepareObstacles: () => prepareObstacles([...others, room]),
  }),
)('inherited getters that call %s', (_, onRead) => {
  const wrap = <T>(value: T) => behindGetters(value, onRead);

  test('change no answer', () => {
    for (const obstacles of OBSTACLES) {
      const hit = sweep(start, motion, obstacles);
      expect(hit).not.toBeNull();
      const input = [wrap(start), wrap(motion), wrap(obstacles)] as const;
      expect(sweep(...input)).toEqual(hit);
      expect(sweep(start, motion, wrap(obstacles))).toEqual(hit);
      expect(sweep(input[0], input[1], prepareObstacles(input[2]))).toEqual(hit);
      expect(prepareObstacles(input[2]).shapes).toEqual([obstacles].flat());
      expect(trace(...input)).toEqual(trace(start, motion, obstacles));
      expect(explainSweep(...input)).toEqual(explainSweep(start, motion, obstacles));
      expect(overlap(wrap(sunk), input[2])).toEqual(overlap(sunk, obstacles));
    }
    const pair = [start, motion, sunk, at(-1, 0)] as const;
    expect(sweepPair(...wrap(pair))).toEqual(sweepPair(...pair));
    expect(SHAPES.map(wrap).map(shapeBounds)).toEqual(SHAPES.map(shapeBounds));
    expect(outlineShapes(wrap(POLYGON))).toEqual(outlineShapes(POLYGON));
  });
});

test('a world gives back the points of an obstacle that were inherited', () => {
  const [from, to] = [at(1, 2), at(3, 4)].map((point) => behindGetters(point, () => null));
  const wall = { kind: 'segment', start: from ?? at(0, 0), end: to ?? at(0, 0) } as const;
  const world = createWorld({ version: 1, balls: [], obstacles: [wall] });
  expect(world.obstacle(0)).toEqual(segment(1, 2, 3, 4));
});
