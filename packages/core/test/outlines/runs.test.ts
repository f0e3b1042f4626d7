import { outlineGeometry, sweep, vec, type Outline } from '@carom/core';
import { expect, test } from 'vitest';
import { forSeeds, pick, type Random } from '../support/random.ts';
import { at } from '../support/shapes.ts';

const anywhere = (random: Random) => at(random(-5, 5), random(-5, 5));

function smoothOutline(random: Random): Outline {
  const point = (): string => Object.values(anywhere(random)).join(' ');
  const points = Array.from({ length: 7 }, () => anywhere(random));
  return pick<Outline>(random, [
    { kind: 'path', d: `M${point()}C${point()} ${point()} ${point()}S${point()} ${point()}` },
    { kind: 'ellipse', center: at(0, 0), radiusX: random(1, 5), radiusY: random(0.2, 5) },
    { kind: 'polygon', points, cornerRadius: random(0, 1) },
  ]);
}

test('sparing the solver most of a smooth run changes no hit, even overlapped or at a joint', () => {
  let hits = 0;
  forSeeds(30, (random) => {
    const outline = smoothOutline(random);
    const chain = outlineGeometry(outline);
    const moves = Array.from({ length: 400 }, () => {
      const radius = pick(random, [0, random(0, 0.3), random(0, 3)]);
      const hair = pick(random, [0, 1, -1]) * 10 ** random(-15, -2);
      const { to, toTangent } = pick(random, chain.pieces);
      const height = radius * pick(random, [-1, 1, random(-1, 1)]) + hair;
      const beside = vec.addScaled(to, vec.leftNormal(toTangent), height);
      const motion = pick(random, [anywhere(random), vec.scale(toTangent, random(-5, 5))]);
      const center = vec.addScaled(beside, motion, -pick(random, [0, 0.5, 1]));
      return { ball: { center, radius }, motion };
    });
    const times = () => moves.map(({ ball, motion }) => sweep(ball, motion, outline)?.t ?? 2);
    const spared = times();
    // The tree of single pieces shows the solver every one that the ball touches.
    expect(chain).toHaveProperty('runs');
    Object.defineProperty(chain, 'runs', { value: Reflect.get(chain, 'capsules') });
    times().forEach((time, index) => expect(spared[index]).toBeCloseTo(time, 7));
    hits += spared.filter((time) => time <= 1).length;
  });
  expect(hits).toBeGreaterThan(5000);
});
