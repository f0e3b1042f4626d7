import { explainSweep, overlap, prepareObstacles, sweep, trace } from '@carom/core';
import { expect, test } from 'vitest';
import { references } from '../support/cases.ts';
import { errorOf } from '../support/errors.ts';
import { forSeeds, latticeSweep, randomShape, randomSweep } from '../support/random.ts';
import { arc, at, ball, circle, similarity } from '../support/shapes.ts';

test.each([
  ['random scenes', randomSweep],
  ['scenes full of exact ties', latticeSweep],
])('a prepared set gives the very answers of the list, in %s', (_, generate) => {
  forSeeds(2000, (random) => {
    const { ball: start, motion, obstacles } = generate(random);
    const shapes = [...obstacles, ...generate(random).obstacles];
    const prepared = prepareObstacles(shapes);
    const options = { restitution: Math.floor(random(0, 3)) / 2 };
    expect(sweep(start, motion, prepared)).toEqual(sweep(start, motion, shapes));
    expect(overlap(start, prepared)).toEqual(overlap(start, shapes));
    expect(trace(start, motion, prepared, options)).toEqual(trace(start, motion, shapes, options));
  });
});

test('and among thousands of shapes', () => {
  forSeeds(3, (random) => {
    const somewhere = () => similarity({ shift: at(random(-4e3, 4e3), random(-4e3, 4e3)) });
    const shapes = Array.from({ length: 3000 }, () => somewhere().shape(randomShape(random)));
    const prepared = prepareObstacles(shapes);
    for (let i = 0; i < 100; i++) {
      const start = somewhere().ball(ball(0, 0, random(0, 20)));
      const motion = at(random(-3e3, 3e3), i % 5 ? random(-3e3, 3e3) : 0);
      expect(sweep(start, motion, prepared)).toEqual(sweep(start, motion, shapes));
    }
  });
});

test('a lone shape, a list of one and a prepared set agree on every reference', () => {
  for (const { ball: start, motion, obstacle } of references) {
    const hit = sweep(start, motion, obstacle);
    expect(sweep(start, motion, [obstacle])).toEqual(hit);
    expect(sweep(start, motion, prepareObstacles(obstacle))).toEqual(hit);
  }
});

test('the short cuts for a lone shape change no answer, at any scale', () => {
  forSeeds(5000, (random) => {
    const {
      ball: start,
      motion,
      obstacles,
    } = (random() < 0.5 ? latticeSweep : randomSweep)(random);
    const map = similarity({ deg: 90 * Math.floor(random(0, 4)), factor: 10 ** random(-290, 290) });
    for (const shape of obstacles.map(map.shape)) {
      const input = [map.ball(start), map.vector(motion)] as const;
      expect(sweep(...input, shape)).toEqual(sweep(...input, [shape]));
    }
  });
});

test('it is a checked copy, which may be empty and can be explained', () => {
  const peg = circle(9, 0, 1);
  const prepared = prepareObstacles([peg]);
  Object.assign(peg, { radius: 5 });
  expect(explainSweep(ball(0, 0, 1), at(10, 0), prepared).hit?.t).toBe(0.7);
  expect(sweep(ball(0, 0, 1), at(10, 0), prepareObstacles([]))).toBeNull();
  expect(errorOf(() => prepareObstacles([peg, arc(0, 0, -1, 0, 9)])).path).toBe(
    'obstacles.1.radius',
  );
});
