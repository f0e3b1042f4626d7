import { createWorld, vec } from '@carom/core';
import { describe, expect, it } from 'vitest';
import { arc, at, ball } from '../../packages/core/test/support/shapes.ts';
import { adapter } from '../engines/carom.ts';
import type { Sweeper } from '../engines/types.ts';
import { BOXES, sceneOf } from '../inputs/boxes.ts';
import { BALL_RADIUS, sweepInputs } from '../inputs/sweeps.ts';
import { energyOf, faultsOf } from '../judge/balls.ts';
import { referenceBreak } from '../judge/pool.ts';
import { awayFrom, centerAt, march } from '../judge/reference.ts';
import { judgeSweeps } from '../judge/sweeps.ts';

describe('the reference', () => {
  const half = arc(0, 0, 10, 0, 180);

  it.each([
    ['the outside', ball(0, 21, 1), at(0, -20), 0.5, at(0, 1)],
    ['the inside', ball(0, -11, 1), at(0, 40), 0.5, at(0, -1)],
    ['the start', ball(13, -14, 5), at(0, 40), 0.25, at(3, -4)],
    ['the end', ball(-13, -14, 5), at(0, 40), 0.25, at(-3, -4)],
  ])('finds %s of an arc', (_, mover, motion, t, away) => {
    expect(march(mover, motion, half)).toBeCloseTo(t, 12);
    const { x, y } = awayFrom(half, centerAt(mover, motion, t));
    expect(Math.hypot(x - away.x, y - away.y)).toBeLessThan(1e-12);
  });

  it('misses past the open side, and short of the shape', () => {
    expect(march(ball(-20, -5, 1), at(40, 0), half)).toBeNull();
    expect(march(ball(0, 21, 1), at(0, -9.999), half)).toBeNull();
  });
});

describe('the judge of sweeps', () => {
  const inputs = sweepInputs('arc', 200);
  const right = adapter.sweeper?.(inputs.shapes, BALL_RADIUS) as Sweeper;

  it('passes right answers, on moves of which about half hit', () => {
    const { hits, wrong, place, normal } = judgeSweeps(inputs, right);
    expect(wrong).toBe(0);
    expect(Math.abs(hits - 100)).toBeLessThan(25);
    expect(Math.max(place.worst, normal.worst)).toBeLessThan(1e-8);
  });

  it('counts both missed and made-up hits', () => {
    const { hits, wrong } = judgeSweeps(inputs, () => false);
    expect(wrong).toBe(hits);
    expect(judgeSweeps(inputs, () => true).wrong).toBe(200 - hits);
  });

  it('measures a late stop and a turned normal', () => {
    const { place, normal } = judgeSweeps(inputs, (query, answer) => {
      const isHit = right(query, answer);
      answer.t += BALL_RADIUS / Math.hypot(query.motion.x, query.motion.y);
      [answer.normalX, answer.normalY] = [-answer.normalY, answer.normalX];
      return isHit;
    });
    expect(place.median).toBeCloseTo(1, 8);
    expect(normal.median).toBeCloseTo(90, 8);
  });
});

describe('the judge of balls', () => {
  const box = { width: 20, height: 10, radius: 2, balls: [], gravity: 10, restitution: 1 };
  const still = (x: number, y: number) => ({ center: at(x, y), velocity: at(0, 0) });

  it('finds overlaps, in radii, across cells and with walls', () => {
    expect(faultsOf(box, [still(3, 5), still(6, 5)]).overlap).toBe(0.5);
    expect(faultsOf(box, [still(10, 8.5)]).overlap).toBe(0.25);
  });

  it('counts a ball that is outside or nowhere as escaped', () => {
    expect(faultsOf(box, [still(21, 5), still(5, 5), still(NaN, 5)]).escaped).toEqual([0, 2]);
  });

  it('adds height above the floor to the energy', () => {
    expect(energyOf(box, [{ center: at(5, 7), velocity: at(3, 4) }])).toBe(12.5 + 30);
  });

  it.each(['gas', 'pile'] as const)('starts a %s clear, and the same each time', (name) => {
    const start = BOXES[name](300);
    expect(faultsOf(start, start.balls)).toEqual({ overlap: 0, escaped: [] });
    expect(BOXES[name](300)).toEqual(start);
  });
});

describe('the reference for a break', () => {
  const table = { width: 100, height: 10, radius: 1, gravity: 0, restitution: 1, cloth: 2 };
  const puck = (x: number, speed: number) => ({
    center: { x, y: 5 },
    radius: 1,
    velocity: { x: speed, y: 0 },
  });

  it('hands the rest of v² / 2a on at an impact, and folds it at a cushion', () => {
    const { centers, seconds } = referenceBreak({ ...table, balls: [puck(10, 20), puck(50, 0)] });
    expect(centers[0]?.x).toBeCloseTo(48, 10);
    expect(centers[1]?.x).toBeCloseTo(99 - (100 - 38 - 49), 10);
    expect(seconds).toBeCloseTo(10, 10);
  });

  it.each([7, 11, 16])('agrees with the world two seconds into a break of %i', (count) => {
    const box = BOXES['pool break'](count);
    const world = createWorld(sceneOf(box));
    world.advance(2);
    referenceBreak(box, 2).centers.forEach((center, index) => {
      expect(vec.distance(center, world.ball(index).center) / box.radius).toBeLessThan(1e-9);
    });
  });
});

it.each(['Galton board', 'hourglass', 'pool break'] as const)('a %s starts clear', (name) => {
  const box = BOXES[name](name === 'pool break' ? 16 : 400);
  expect(faultsOf(box, box.balls)).toEqual({ overlap: 0, escaped: [] });
});
