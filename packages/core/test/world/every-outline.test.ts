import { createWorld, SCENE_FIELDS, sweep, vec, type Outline, type Vec } from '@carom/core';
import { expect, test } from 'vitest';
import { Pieces } from '../../src/world/walls/pieces.ts';
import { entriesIn } from '../scene/support.ts';
import { distanceToCurves, randomOutline } from '../support/curves.ts';
import { errorOf, loosely } from '../support/errors.ts';
import { forSeeds, seeded } from '../support/random.ts';
import { at } from '../support/shapes.ts';
import { body } from '../support/worlds.ts';

// What must hold for any kind of outline, so that a new kind is tested with no new test.

const KINDS = entriesIn(SCENE_FIELDS.fields.outlines ?? SCENE_FIELDS)
  .filter(([, field]) => field.type === 'record' && 'kind' in field.fields)
  .map(([kind]) => kind);

test('`randomOutline` makes every kind, and the error for an unknown kind lists them all', () => {
  const random = seeded(1);
  const made = Array.from({ length: 200 }, () => randomOutline(random).outline.kind);
  expect(new Set(made)).toEqual(new Set(KINDS));
  const { message } = errorOf(() => loosely(sweep)(body(0, 0, 1), at(1, 0), { kind: 'blob' }));
  for (const kind of KINDS) expect(message).toContain(`"${kind}"`);
});

test('no ball sinks into a spinning, drifting outline, and a snapshot keeps its pivot', () => {
  let impacts = 0;
  forSeeds(60, (random) => {
    const { outline, curves } = randomOutline(random);
    const distanceTo = distanceToCurves(curves);
    const point = (reach: number) => at(random(-reach, reach), random(-reach, reach));
    const motion = { spinDegPerSec: random(-300, 300), velocity: point(20) };
    const ball = { center: point(70), radius: random(3, 8), velocity: point(60) };
    if (distanceTo(ball.center) <= ball.radius + 0.1) return;
    const outlines = [{ ...outline, ...motion, tolerance: 0.01 }];
    const world = createWorld({ version: 2, balls: [ball], obstacles: [], outlines });
    const pivotIn = (one: typeof world) => one.movedWalls()[0]?.pivot as Vec;
    for (let step = 0; step < 100; step++) {
      world.advance(0.01);
      const pivot = vec.addScaled(pivotIn(world), motion.velocity, world.time);
      const arm = vec.rotate(
        vec.sub(world.ball(0).center, pivot),
        -motion.spinDegPerSec * world.time,
      );
      expect(distanceTo(vec.add(pivotIn(world), arm))).toBeGreaterThan(0.98 * ball.radius);
    }
    impacts += world.impactCount;
    const copy = createWorld(world.snapshot());
    copy.advance(0.01);
    const pivot = vec.addScaled(pivotIn(world), motion.velocity, world.time);
    expect(vec.distance(pivotIn(copy), pivot)).toBeLessThan(0.02);
  });
  expect(impacts).toBeGreaterThan(20);
});

test('an outline with a key named `radius` is not taken for a circle', () => {
  const bar = { kind: 'box', center: at(0, 0), width: 80, height: 2, radius: 1 } as Outline;
  expect(new Pieces(bar, 'outline').sweptRing(at(0, 0))[1]).toBeGreaterThan(40);
});
