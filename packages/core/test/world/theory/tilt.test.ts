import { vec } from '@carom/core';
import { describe, expect, it } from 'vitest';
import { at } from '../../support/shapes.ts';
import { body, sceneOf } from '../../support/worlds.ts';
import { DOWN, expectWithin, experiment, UNITS } from './units.ts';

/**
 * A puck on a slope of 1 with a friction of k. With θ its heading from downhill and q = tan(θ/2),
 * its speed across the slope goes as qᵏ. This is its time and place when q has fallen to a share.
 */
function slide(k: number, vx: number, vy: number, share: number) {
  const first = Math.tan(Math.atan2(vx, vy) / 2);
  const scale = vx / first ** k;
  const sum = (power: number) => (first ** power * (1 - share ** power)) / power;
  return {
    time: (scale / 2) * (sum(k - 1) + sum(k + 1)),
    place: at(
      (scale ** 2 / 2) * (sum(2 * k - 1) + sum(2 * k + 1)),
      (scale ** 2 / 4) * (sum(2 * k - 2) - sum(2 * k + 2)),
    ),
  };
}

describe.each(UNITS)('across a tilted table, in $name', (units) => {
  const off = (actual: { x: number; y: number }, expected: { x: number; y: number }) =>
    vec.distance(actual, expected) / vec.length(expected);

  it.each([0.01, 0.7, 1.1, 2, 20])('a puck follows the closed form at a friction of %d', (k) => {
    const scene = sceneOf([body(0, 0, 1, 5, -3)], [], { gravity: DOWN, table: { sliding: k } });
    for (const share of [0.9, 0.5, 0.05]) {
      const { time, place } = slide(k, 5, -3, share);
      expect(off(experiment(units, scene).run(time).center, place)).toBeLessThan(1e-6);
    }
  });

  it('a rolling ball does too, at 5/7 of the slope, and stops on time', () => {
    const ball = { ...body(0, 0, 1, 5, 0), roll: at(5, 0) };
    const table = { sliding: 9, rolling: 2 };
    const { run, rests } = experiment(units, sceneOf([ball], [], { gravity: at(0, 1.4), table }));
    const { time, place } = slide(2, 5, 0, 0);
    expect(off(run(99).center, place)).toBeLessThan(1e-6);
    expectWithin(rests[0], time);
  });
});
