import { sweep, type Hit } from '@carom/core';
import { expect, test } from 'vitest';
import { faultInSweep, type SweepCase } from '../support/judge-sweep.ts';
import { faultInWorld } from '../support/judge-world.ts';
import { at, ball, box, circle, segment } from '../support/shapes.ts';
import { body, sceneOf } from '../support/worlds.ts';
import { shrink } from './shrink.ts';

const aimed = {
  ball: ball(0, 0, 0.01),
  motion: at(1000, 0),
  obstacles: [segment(505, -9, 505, 9)],
};

test('the judge of sweeps sees a miss through a thin wall, and a hit that is early or askew', () => {
  const hit = sweep(aimed.ball, aimed.motion, aimed.obstacles) as Hit;
  expect(faultInSweep(aimed, hit)).toBeNull();
  expect(faultInSweep(aimed, null)).toMatch('marching');
  expect(faultInSweep(aimed, { ...hit, t: 0.5 })).toMatch('depth');
  expect(
    faultInSweep(aimed, { ...hit, contacts: [{ ...hit.contacts[0], normal: at(0, 1) }] }),
  ).toMatch('normal');
});

test('the judge of worlds sees an escape', () => {
  const scene = sceneOf([body(5, 5, 1, 99)], box(10, 10).slice(2));
  expect(faultInWorld(scene, ({ x }) => x < 10, 3)).toMatch('escaped');
});

test('shrinking keeps the fault and drops the rest', () => {
  const neverHits = (one: SweepCase) => faultInSweep(one, null);
  const failing = {
    ball: ball(0.123, 0.456, 1.789),
    motion: at(98.7, 0),
    obstacles: [circle(0, 99, 1), circle(51.2, 0, 3.3)],
  };
  expect(shrink(failing, neverHits)).toEqual({
    ball: ball(0.1, 0.5, 2),
    motion: at(100, 0),
    obstacles: [circle(50, 0, 3)],
  });
});
