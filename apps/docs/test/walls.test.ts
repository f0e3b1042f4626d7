import { overlap, type SegmentShape, sweep } from '@carom/core';
import { expect, test } from 'vitest';
import { CLIP } from '../src/lessons/walls/scenes.ts';
import { sweepWall } from '../src/lessons/walls/sweep-wall.ts';
import { balls, casesOf, moves, near, walls } from './sweep-cases.ts';

const FLOOR: SegmentShape = { kind: 'segment', start: { x: 0, y: 0 }, end: { x: 100, y: 0 } };
const ballAt = (x: number, y: number) => ({ center: { x, y }, radius: 10 });

test('the code of "Walls and their ends" agrees with the solver for a ball that starts clear', () => {
  const seen = new Set<string>();
  for (const [ball, v, wall] of casesOf(balls, moves, walls)) {
    if (overlap(ball, wall).length > 0) continue;
    const hit = sweep(ball, v, wall);
    expect(sweepWall(ball, v, wall)).toEqual(near(hit?.t));
    seen.add(hit?.contacts[0].feature ?? 'miss');
  }
  expect(seen).toEqual(new Set(['miss', 'side', 'start', 'end']));
});

test.each([
  ['no motion', ballAt(50, -30), { x: 0, y: 0 }, FLOOR, null],
  ['rolling along the wall', ballAt(50, -10), { x: 100, y: 0 }, FLOOR, null],
  ['leaving the wall', ballAt(50, -5), { x: 0, y: -40 }, FLOOR, null],
  ['sinking deeper', ballAt(50, -5), { x: 0, y: 40 }, FLOOR, 0],
  ['contact at the very end of the move', ballAt(50, 50), { x: 0, y: -40 }, FLOOR, 1],
  ['a hit end on', ballAt(-30, 0), { x: 40, y: 0 }, FLOOR, 0.5],
  ['a wall of no length', ballAt(0, -30), { x: 0, y: 40 }, { ...FLOOR, end: FLOOR.start }, 0.5],
])('and on %s', (_name, ball, v, wall, t) => {
  expect(sweepWall(ball, v, wall)).toBe(t);
  expect(sweep(ball, v, wall)?.t ?? null).toBe(t);
});

test('it differs from the solver where the lesson says that it does', () => {
  const [sunk, v] = [ballAt(50, -5), { x: 100, y: 0 }];
  expect(sweepWall(sunk, v, FLOOR)).toBeGreaterThan(0);
  expect(sweep(sunk, v, FLOOR)).toBeNull();
});

test('the worked example of "Walls and their ends" goes as its text tells', () => {
  const [side, start] = CLIP.candidates;
  expect([side?.reason, start?.reason]).toEqual(['off-shape', 'earliest']);
  expect(side?.place?.t).toBeLessThan(start?.place?.t ?? NaN);
});
