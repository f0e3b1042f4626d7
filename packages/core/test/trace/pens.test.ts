import { trace, vec } from '@carom/core';
import { describe, expect, test } from 'vitest';
import { clearance } from '../support/distance.ts';
import { pens } from '../support/pens.ts';
import { seeded } from '../support/random.ts';
import { at, similarity } from '../support/shapes.ts';

const RADIUS = 5;
const CALLS = 10_000;

describe.each(pens)('chained moves in a $name', ({ walls, start, holds }) => {
  // At an awkward angle and place, so that nothing is exact.
  const map = similarity({ deg: 17.25, shift: at(1234.5, -678.9) });
  const obstacles = walls.map(map.shape);
  const unmap = (p = start) => vec.rotate(vec.sub(p, map.point(at(0, 0))), -17.25);

  test.each([0, 0.5, 1])('never leak or stick at restitution %d', (restitution) => {
    const random = seeded(7);
    let [center, motion] = [map.point(start), at(0, 0)];
    let [leaks, stuck, hits, deepest] = [0, 0, 0, 0];
    for (let call = 0; call < CALLS; call++) {
      // A new throw now and then; between them the ball carries on under a pull.
      const pull = vec.fromDeg(Math.floor(call / 500) * 77, 0.3);
      motion =
        call % 100 ? vec.add(motion, pull) : vec.fromDeg(random(0, 360), 10 ** random(-3, 2.5));
      const result = trace({ center, radius: RADIUS }, motion, obstacles, {
        restitution,
        maxHits: 999,
      });
      ({ center, motion } = result);
      hits += result.hits.length;
      if (!holds(unmap(center))) leaks++;
      deepest = Math.max(deepest, RADIUS - clearance(obstacles, center));
      if (vec.length(result.remaining) > 0) stuck++;

      // From wherever it rests, a small step straight away from the walls has to be free.
      const last = result.hits.at(-1);
      if (last?.contacts.length !== 1 || vec.distance(last.center, center) > 0) continue;
      const away = vec.scale(last.contacts[0].normal, 1e-3);
      if (clearance(obstacles, vec.add(center, away)) < RADIUS + 0.99e-3) continue;
      if (trace({ center, radius: RADIUS }, away, obstacles).hits.length > 0) stuck++;
    }
    expect({ leaks, stuck }).toEqual({ leaks: 0, stuck: 0 });
    expect(deepest).toBeLessThan(1e-9);
    expect(hits).toBeGreaterThan(500);
  });

  test('keep their speed and their whole length when elastic', () => {
    let [center, motion] = [map.point(start), at(61, 23)];
    const speed = vec.length(motion);
    let worst = 0;
    for (let call = 0; call < CALLS; call++) {
      const result = trace({ center, radius: RADIUS }, motion, obstacles, { maxHits: 9999 });
      const covered = result.legs.reduce((sum, leg) => sum + vec.distance(leg.from, leg.to), 0);
      worst = Math.max(worst, Math.abs(covered / speed - 1));
      ({ center, motion } = result);
    }
    expect(holds(unmap(center))).toBe(true);
    expect(worst).toBeLessThan(1e-9);
  });

  test('hold a ball at any speed', () => {
    const { center, hits } = trace(
      { center: map.point(start), radius: RADIUS },
      at(1e30, 3e29),
      obstacles,
    );
    expect(hits).toHaveLength(64);
    expect(holds(unmap(center))).toBe(true);
  });
});
