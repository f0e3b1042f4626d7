import { sweep, vec } from '@carom/core';
import { expect, test } from 'vitest';
import { forSeeds, latticeSweep, pick, type Random } from '../support/random.ts';
import { arc, at, ball, circle, similarity } from '../support/shapes.ts';

// A lone shape takes shortcuts that a list of one does not, so the two must give the same bits.

const HAIRS = [0, 1e-16, 1e-15, 1e-14, 1e-12, 1e-10];

/** A move that grazes, starts on, or ends on the rim of a circle of radius 3, give or take a hair. */
function closeCall(random: Random) {
  const rim = 4 + pick(random, [-1, 1]) * pick(random, HAIRS);
  const { x, y } = at(random(1, 9), random(-9, 9));
  return pick(random, [
    { ball: ball(rim, -x, 1), motion: at(0, 2 * x) },
    { ball: ball(rim, 0, 1), motion: at(pick(random, [-x, x]), y) },
    { ball: ball(rim + x, y, 1), motion: at(-x, -y) },
  ]);
}

test('a close call is judged alike, at every scale and however far out', () => {
  const verdicts = new Set<boolean>();
  forSeeds(20_000, (random) => {
    const factor = 10 ** pick(random, [0, random(-290, 280), random(-90, 90)]);
    const far = factor * pick(random, [0, 1, 1e4, 1e9]);
    const move = similarity({
      deg: random(0, 360),
      factor,
      shift: vec.fromDeg(random(0, 360), far),
    });
    const call = closeCall(random);
    const shape = move.shape(pick(random, [circle(0, 0, 3), arc(0, 0, 3, -40, 40)]));
    const hit = sweep(move.ball(call.ball), move.vector(call.motion), shape);
    expect(hit).toEqual(sweep(move.ball(call.ball), move.vector(call.motion), [shape]));
    verdicts.add(hit !== null);
  });
  expect(verdicts.size).toBe(2);
});

test('so are exact ties, and shapes of no size', () => {
  forSeeds(5000, (random) => {
    const { ball: mover, motion, obstacles } = latticeSweep(random);
    for (const shape of obstacles) {
      expect(sweep(mover, motion, shape)).toEqual(sweep(mover, motion, [shape]));
    }
  });
});

test('so are arcs of every span, from anywhere and from within a hair of their ends and rims', () => {
  const features = new Set<string | undefined>();
  forSeeds(30_000, (random) => {
    const startDeg = random(-360, 360);
    const span = pick(random, [random(0, 360), random(0, 360), 180, 1e-9, 360 - 1e-9]);
    const shape = arc(0, 0, 3, startDeg, startDeg + span);
    const radius = pick(random, [random(0, 1), random(0, 5), 0, 3]);
    const hair = (): number => pick(random, [-1, 1]) * 10 ** random(-16, -3);
    const place = () =>
      pick(random, [
        at(random(-6, 6), random(-6, 6)),
        vec.fromDeg(startDeg + pick(random, [0, span]) + hair(), 3 + radius * random(-1, 1)),
        vec.fromDeg(
          startDeg + pick(random, [0, span]) + hair(),
          3 + pick(random, [-1, 1]) * radius,
        ),
        vec.fromDeg(random(0, 360), 3 + pick(random, [-1, 1]) * radius + hair()),
      ]);
    const mover = { center: random() < 0.7 ? at(random(-9, 9), random(-9, 9)) : place(), radius };
    const motion = vec.scale(vec.sub(place(), mover.center), pick(random, [1, 2]));
    const hit = sweep(mover, motion, shape);
    expect(hit).toEqual(sweep(mover, motion, [shape]));
    features.add(hit?.contacts[0].feature);
  });
  expect(features.size).toBe(5);
});
