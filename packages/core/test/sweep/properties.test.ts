import { overlap, sweep, vec } from '@carom/core';
import { describe, expect, test } from 'vitest';
import { distanceTo } from '../support/distance.ts';
import { expectClose, expectJsonSafe } from '../support/expect.ts';
import { faultInSweep } from '../support/judge-sweep.ts';
import { forSeeds, latticeSweep, randomSweep } from '../support/random.ts';
import { arc, at, ball as ballAt, similarity } from '../support/shapes.ts';

const SWAPPED: Record<string, string> = { start: 'end', end: 'start' };

describe.each([
  ['random scenes', randomSweep],
  ['scenes full of exact ties', latticeSweep],
])('%s', (_, generate) => {
  test('the ball sinks into nothing before t, and into every contact after it', () => {
    let hits = 0;
    forSeeds(5000, (random) => {
      const { ball, motion, obstacles } = generate(random);
      const hit = sweep(ball, motion, obstacles);
      expectJsonSafe(hit);
      expect(faultInSweep({ ball, motion, obstacles }, hit)).toBeNull();
      if (hit) hits++;
    });
    expect(hits).toBeGreaterThan(1000);
  });

  test('a ball that starts clear overlaps nothing up to t', () => {
    forSeeds(3000, (random) => {
      const { ball, motion, obstacles } = generate(random);
      if (overlap(ball, obstacles).length > 0) return;
      const hit = sweep(ball, motion, obstacles);
      const center = vec.addScaled(ball.center, motion, random() * (hit?.t ?? 1));
      expect(overlap({ ...ball, center }, obstacles)).toEqual([]);
      expect(hit?.contacts.filter((contact) => contact.depth !== 0) ?? []).toEqual([]);
    });
  });

  test('overlap finds the depth of every shape that the ball is in', () => {
    forSeeds(3000, (random) => {
      const { ball, obstacles } = generate(random);
      const contacts = overlap(ball, obstacles);
      obstacles.forEach((shape, index) => {
        const depth = contacts.find((contact) => contact.index === index)?.depth ?? 0;
        expectClose(depth, Math.max(0, ball.radius - distanceTo(shape, ball.center)));
      });
    });
  });

  test('moving, turning, mirroring and scaling change nothing', () => {
    forSeeds(5000, (random) => {
      const { ball, motion, obstacles } = generate(random);
      const factor = 10 ** random(-250, 250);
      const mirror = random() < 0.5;
      const shift = vec.scale(at(random(-99, 99), random(-99, 99)), factor);
      const map = similarity({ deg: Math.round(random(0, 360) * 64) / 64, factor, mirror, shift });
      const hit = sweep(ball, motion, obstacles);
      const mapped = sweep(map.ball(ball), map.vector(motion), obstacles.map(map.shape));
      expectClose(mapped?.t, hit?.t);
      if (!hit || !mapped) return;
      expectClose(mapped.center, map.point(hit.center), 1e-9 * factor);
      expect(mapped.contacts).toHaveLength(hit.contacts.length);
      for (const { index, normal } of hit.contacts) {
        const alike = mapped.contacts.filter(
          (other) =>
            other.index === index && vec.distance(other.normal, map.direction(normal)) < 1e-9,
        );
        expect(alike.length).toBeGreaterThan(0);
      }
    });
  });

  test('the order of the obstacles changes only the indices', () => {
    forSeeds(3000, (random) => {
      const { ball, motion, obstacles } = generate(random);
      const hit = sweep(ball, motion, obstacles);
      const contacts = hit?.contacts
        .map((contact) => ({ ...contact, index: obstacles.length - 1 - contact.index }))
        .sort((a, b) => a.index - b.index);
      expect(sweep(ball, motion, obstacles.toReversed())).toEqual(hit && { ...hit, contacts });
    });
  });

  test('a move cut in two, even at the hit itself, gives the same hit', () => {
    forSeeds(3000, (random) => {
      const { ball, motion, obstacles } = generate(random);
      const whole = sweep(ball, motion, obstacles);
      const cut = whole && whole.t > 0 && random() < 0.3 ? whole.t : random();
      const first = vec.scale(motion, cut);
      const halfway = { ...ball, center: vec.add(ball.center, first) };
      const parts =
        sweep(ball, first, obstacles) ?? sweep(halfway, vec.sub(motion, first), obstacles);
      expectClose(parts?.center, whole?.center);
    });
  });
});

test('mirroring an arc swaps its ends and keeps its faces', () => {
  forSeeds(2000, (random) => {
    const { ball, motion, obstacles } = randomSweep(random);
    const map = similarity({ mirror: true });
    const contact = sweep(ball, motion, obstacles)?.contacts[0];
    const mirrored = sweep(map.ball(ball), map.vector(motion), obstacles.map(map.shape))
      ?.contacts[0];
    const swaps = contact && obstacles[contact.index]?.kind === 'arc';
    expect(mirrored?.feature).toBe((swaps && SWAPPED[contact.feature]) || contact?.feature);
  });
});

test('almost flat arcs are right to the rounding of their radius', () => {
  let hits = 0;
  forSeeds(3000, (random) => {
    const radius = 10 ** random(3, 10);
    const [deg, half] = [random(0, 360), (random(5, 60) / radius) * (180 / Math.PI)];
    const { x, y } = vec.fromDeg(deg, -radius);
    const obstacles = [arc(x, y, radius, deg - half, deg + half)];
    const { ball, motion } = randomSweep(random);
    const hit = sweep(ball, motion, obstacles);
    expect(faultInSweep({ ball, motion, obstacles }, hit, radius * 2e-14)).toBeNull();
    if (hit) hits++;
  });
  expect(hits).toBeGreaterThan(300);
});

test('far from the origin, and from far away, the answer keeps the digits that are left', () => {
  forSeeds(2000, (random) => {
    const { ball, motion, obstacles } = randomSweep(random);
    const map = similarity({ shift: at(1e9, -3e8) });
    const hit = sweep(ball, motion, obstacles);
    expectClose(sweep(map.ball(ball), motion, obstacles.map(map.shape))?.t, hit?.t, 1e-5);

    const from = (back: number) => {
      const { x, y } = vec.addScaled(ball.center, vec.unit(motion), -back);
      return sweep(ballAt(x, y, ball.radius), vec.scale(vec.unit(motion), 2 * back), obstacles);
    };
    expectClose(from(1e8)?.center, from(500)?.center, 1e-4);
  });
});
