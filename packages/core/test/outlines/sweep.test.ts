import { explainSweep, outlineGeometry, outlineShapes, overlap } from '@carom/core';
import { prepareObstacles, sweep, trace, vec, type Outline } from '@carom/core';
import { expect, test } from 'vitest';
import { distanceToCurves, randomOutline } from '../support/curves.ts';
import { expectClose, expectJsonSafe } from '../support/expect.ts';
import { faultInOutlineSweep, outlineSweep } from '../support/judge-outline.ts';
import { forSeeds, pick, randomShape } from '../support/random.ts';
import { at, ball, circle } from '../support/shapes.ts';

const path = (d: string, solid = false): Outline => ({ kind: 'path', d, solid });
const BOX = { kind: 'box', center: at(0, 0), width: 40, height: 20 } as const;
const U = 'M0 0h10v40h30v-40h10v50h-50z';

/** How far the line of a reflected ray passes from a point. */
function missOf(mirror: Outline, from: { x: number; y: number }, deg: number, target = at(0, 0)) {
  const way = vec.fromDeg(deg);
  const hit = sweep({ center: from, radius: 0 }, vec.scale(way, 2000), mirror);
  if (!hit) return Infinity;
  const [{ normal }] = hit.contacts;
  const onward = vec.addScaled(way, normal, -2 * vec.dot(way, normal));
  return Math.abs(vec.cross(onward, vec.sub(target, hit.center)));
}

test.each([240, 150, 100, 50, 12, 3])(
  'a ray from one focus of an ellipse 250 by %d passes the other within a thousandth of its width',
  (radiusY) => {
    const table: Outline = { kind: 'ellipse', center: at(0, 0), radiusX: 250, radiusY };
    const focus = Math.sqrt(250 ** 2 - radiusY ** 2);
    const misses = Array.from({ length: 3600 }, (_, i) =>
      missOf(table, at(focus, 0), i / 10, at(-focus, 0)),
    );
    expect(Math.max(...misses)).toBeLessThan(0.5);
  },
);

test('a parabola has a focus', () => {
  // y = x² / 400
  const mirror = path('M-200 100Q0-100 200 100');
  const misses = Array.from({ length: 399 }, (_, i) =>
    missOf(mirror, at(i - 199, 500), 270, at(0, 100)),
  );
  expect(Math.max(...misses)).toBeLessThan(0.1);
});

test.each([true, false])('a U stops a ball at its near arm, solid: %s', (solid) => {
  const hits = [
    sweep(ball(-10, 10, 2), at(100, 0), path(U, solid)),
    sweep(ball(60, 10, 2), at(-100, 0), path(U, solid)),
    sweep(ball(25, 10, 2), at(100, 0), path(U, solid)),
    sweep(ball(25, -10, 2), at(0, 100), path(U, solid)),
  ];
  expectClose(
    hits.map((hit) => hit?.center),
    [at(-2, 10), at(52, 10), at(38, 10), at(25, 38)],
  );
});

test('a contact names the outline and the piece, and one on a shape has no part', () => {
  const hit = sweep(ball(0, 0, 1), at(38, 18), [circle(19, 11, 1), circle(99, 0, 1), BOX]);
  expect(hit?.contacts.map(({ index, part, feature }) => [index, part, feature])).toEqual([
    [0, undefined, 'outer'],
    [2, 1, 'side'],
    [2, 2, 'side'],
  ]);
  expect(hit?.contacts[0]).not.toHaveProperty('part');
  expect(sweep(ball(30, 20, 1), at(-20, -20), BOX)?.contacts).toHaveLength(1);
});

test('every smooth joint gives one contact, and no joint lets a ray through', () => {
  forSeeds(60, (random) => {
    const { outline } = randomOutline(random);
    const { pieces } = outlineGeometry(outline);
    for (const { to, toTangent, isSmooth } of pieces.filter(() => random() < 20 / pieces.length)) {
      if (!isSmooth) continue;
      const [radius, side] = [pick(random, [0, 1e-3]), pick(random, [90, -90])];
      const stop = vec.addScaled(to, vec.rotate(toTangent, side), radius);
      const back = vec.rotate(
        vec.scale(toTangent, 1e-3),
        side + pick(random, [0, random(-40, 40)]),
      );
      const hit = sweep({ center: vec.add(stop, back), radius }, vec.scale(back, -2), outline);
      expect(hit?.t).toBeLessThan(0.501);
      const normal = vec.rotate(toTangent, side);
      const here = hit?.contacts.filter((contact) => vec.dot(contact.normal, normal) > 1 - 1e-9);
      expect(here?.length).toBeLessThan(2);
    }
  });
});

test('nor does a joint let through a ray that slants in at two degrees', () => {
  const table: Outline = {
    kind: 'ellipse',
    center: at(0, 0),
    radiusX: 55,
    radiusY: 41,
    angleDeg: 9,
  };
  const leaks = outlineGeometry({ ...table, tolerance: 1e-8 }).pieces.filter(({ to, toTangent }) =>
    [2, -2, 178, -178].some((deg) => {
      const way = vec.rotate(toTangent, deg);
      return !sweep({ center: vec.sub(to, way), radius: 0 }, vec.scale(way, 1.5), {
        ...table,
        tolerance: 1e-8,
      });
    }),
  );
  expect(leaks.map(({ part }) => part)).toEqual([]);
});

test('a ball that has sunk into a floor meets no bump at its joints', () => {
  const floor: Outline = { kind: 'polygon', points: [at(0, 0), at(10, 0), at(20, 0)], open: true };
  expect(sweep(ball(2, -1, 2), at(15, 0), outlineShapes(floor))).not.toBeNull();
  expect(sweep(ball(2, -1, 2), at(15, 0), floor)).toBeNull();
  expect(overlap(ball(9.5, -1, 2), floor)).toMatchObject([{ part: 0, depth: 1 }]);
  expect(overlap(ball(10, -1, 2), floor)).toMatchObject([{ feature: 'side', depth: 1 }]);
});

test('sweeps keep the rule of a hit', () => {
  forSeeds(600, (random) => {
    const one = outlineSweep(random);
    expect(faultInOutlineSweep(one)).toBeNull();
  });
});

test('a ball stops at its radius from the true curve, and passes nothing on the way', () => {
  let hits = 0;
  forSeeds(150, (random) => {
    const { outline, curves } = randomOutline(random);
    const distance = distanceToCurves(curves);
    const allowed = outlineGeometry(outline).tolerance + 1e-9;
    const start = ball(random(-80, 80), random(-80, 80), pick(random, [0, random(0, 10)]));
    if (distance(start.center) <= start.radius + allowed) return;
    const motion = vec.sub(at(random(-60, 60), random(-60, 60)), start.center);
    const hit = sweep(start, motion, { ...outline, solid: false });
    const gapAt = (t: number) => distance(vec.addScaled(start.center, motion, t)) - start.radius;
    expect(hit ? Math.abs(gapAt(hit.t)) : 0).toBeLessThanOrEqual(allowed);
    hits += hit ? 1 : 0;
    // Steps of the gap cannot jump the curve, so they come to rest no sooner than the hit.
    let t = 0;
    for (let step = 0; step < 30 && t < (hit?.t ?? 1); step++) {
      const gap = gapAt(t);
      expect(gap).toBeGreaterThanOrEqual(-allowed);
      t += (gap + 2 * allowed) / vec.length(motion);
    }
  });
  expect(hits).toBeGreaterThan(40);
});

test('a prepared set and an explanation give the very answers of the list', () => {
  forSeeds(200, (random) => {
    const { ball: start, motion, outline } = outlineSweep(random);
    const list = [
      randomShape(random),
      { ...outline, solid: random() < 0.5 },
      outlineSweep(random).outline,
    ];
    const prepared = prepareObstacles(list);
    const hit = sweep(start, motion, list);
    expect(sweep(start, motion, prepared)).toEqual(hit);
    expect(sweep(start, motion, prepared.shapes)).toEqual(hit);
    expect(overlap(start, prepared)).toEqual(overlap(start, list));
    expect(trace(start, motion, prepared)).toEqual(trace(start, motion, list));

    const explained = explainSweep(start, motion, list);
    expectJsonSafe(explained);
    expect(explained.hit).toEqual(hit);
    expect(new Set(explained.steps.map(({ id }) => id)).size).toBe(explained.steps.length);
    const placeOf = ({ index, part, feature }: { index: number; part?: number; feature: string }) =>
      [index, part, feature].join();
    const winners = explained.candidates.filter(({ verdict }) => verdict === 'winner');
    expect(winners.map(placeOf)).toEqual(hit?.contacts.map(placeOf) ?? []);
  });
});

test('a miss is explained by the nearest piece, and a way out of a solid as leaving', () => {
  expect(explainSweep(ball(0, 0, 1), at(2, 5), BOX).steps[1]).toMatchObject({ index: 0, part: 2 });
  const { candidates } = explainSweep(ball(0, 0, 1), at(0, 40), { ...BOX, solid: true });
  expect(candidates[0]).toMatchObject({ part: 2, feature: 'side', reason: 'leaving' });
});

test.each([0, 2])('a ball of radius %d may leave a solid, but not enter it again', (radius) => {
  expect(sweep(ball(0, 0, radius), at(99, 3), { ...BOX, solid: true })).toBeNull();
  expect(sweep(ball(0, 0, radius), at(40, 20), { ...BOX, solid: true })).toBeNull();
  expect(sweep(ball(0, 0, radius), at(99, 3), BOX)).not.toBeNull();
  expectClose(sweep(ball(5, 10, radius), at(99, 0), path(U, true))?.center, at(40 - radius, 10));
  // Out through an arc, and into the same arc's other half.
  const bitten = path('M0 0h10a20 20 0 0 0 40 0h10v40h-60z', true);
  const hit = sweep(ball(3, 5, radius), at(99, 0), bitten);
  expect(hit?.contacts).toMatchObject([{ part: 1, feature: 'inner' }]);
});

test('the inside of a solid counts for overlap, and the normal shows the way out', () => {
  const brick = { ...BOX, solid: true };
  expect(overlap(ball(3, 4, 1), BOX)).toEqual([]);
  for (const y of [4, 9.5, 10, 10.5]) {
    const contact = { part: 2, point: at(3, 10), normal: at(0, 1), depth: 11 - y };
    expect(overlap(ball(3, y, 1), brick)).toMatchObject([contact]);
  }
  expect(overlap(ball(3, 4, 0), prepareObstacles(brick))).toMatchObject([{ depth: 6 }]);
  expect(overlap(ball(3, 12, 30), brick)).toMatchObject([{ part: 2, depth: 28 }]);
  expect(overlap(ball(25, 20, 1), path(U, true))).toEqual([]);
  expect(overlap(ball(19.5, 9.5, 1), BOX).map(({ part }) => part)).toEqual([1, 2]);
});
