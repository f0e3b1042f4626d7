import { explainSweep, sweep, type Explanation, type StepKind, type StepValues } from '@carom/core';
import { describe, expect, test } from 'vitest';
import { references } from '../support/cases.ts';
import { expectClose, expectJsonSafe } from '../support/expect.ts';
import { forSeeds, latticeSweep, randomSweep } from '../support/random.ts';
import { arc, at, ball, circle, segment } from '../support/shapes.ts';

const standard = arc(170, 90, 30, 135, 315);
const reasons = ({ candidates }: Explanation) => candidates.map((candidate) => candidate.reason);
const valuesOf = <Kind extends StepKind>({ steps }: Explanation, kind: Kind) =>
  steps.find((step) => step.kind === kind)?.values as StepValues[Kind];

test('a circle is explained by the right triangle', () => {
  const { steps } = explainSweep(ball(0, 0, 2), at(20, 0), circle(12, 3, 3));
  expect(steps.map(({ id, verdict, values }) => [id, verdict, values])).toEqual([
    ['move', 'continue', { v: 20, r: 2 }],
    ['obstacles.0.center', 'continue', { vc: Math.sqrt(153) }],
    ['obstacles.0.project', 'continue', { along: 12, v: 20 }],
    ['obstacles.0.offset', 'continue', { vc: Math.sqrt(153), along: 12, vn: 3 }],
    ['obstacles.0.outer.compare', 'continue', { vn: 3, R: 3, r: 2, reach: 5 }],
    ['obstacles.0.outer.triangle', 'continue', { reach: 5, vn: 3, moveBack: 4 }],
    ['obstacles.0.outer.range', 'winner', { along: 12, moveBack: 4, v: 20, t: 0.4 }],
    ['result', 'hit', { t: 0.4, contacts: 1 }],
  ]);
  expect(steps[5]?.marks).toEqual(
    expect.arrayContaining([
      { kind: 'point', term: 'p2', at: at(12, 0) },
      { kind: 'point', term: 'p3', at: at(8, 0) },
      { kind: 'rightAngle', term: 'vn', at: at(12, 0), arms: [at(0, 1), at(-1, 0)] },
    ]),
  );
});

test('a segment is explained by the height that the move uses up', () => {
  const explanation = explainSweep(ball(0, 12, 2), at(0, -20), segment(-5, 0, 15, 0));
  expect(valuesOf(explanation, 'wall')).toEqual({ height: 12, r: 2, closing: 20, t: 0.5 });
  expect(valuesOf(explanation, 'extent')).toEqual({ fraction: 0.25 });
});

test('the step that rejects a candidate says why, and later ones are skipped', () => {
  const { steps } = explainSweep(ball(0, 0, 2), at(20, 0), circle(12, 9, 3));
  expect(steps.slice(4).map((step) => `${step.verdict} ${step.reason}`)).toEqual([
    'rejected wide',
    'skipped wide',
    'skipped wide',
    'miss no-candidate',
  ]);
});

test.each([
  [ball(70, 40, 10), at(160, 60), standard, ['earliest', 'off-shape', 'wide', 'wide']],
  [ball(230, 150, 10), at(-120, -120), standard, ['off-shape', 'earliest', 'wide', 'wide']],
  [
    ball(270, 190, 35),
    at(-100, -100),
    standard,
    ['off-shape', 'too-large', 'earliest', 'earliest'],
  ],
  [ball(70, 40, 10), at(0, 0), standard, ['no-motion', 'no-motion', 'no-motion', 'no-motion']],
  [
    ball(-90, 0, 5),
    at(200, 0),
    arc(0, 0, 50, 0, 360),
    ['earliest', 'not-first', 'no-ends', 'no-ends'],
  ],
  [ball(0, 0, 2), at(20, 0), circle(12, 5, 3), ['graze']],
  [ball(0, 0, 2), at(2, 0), circle(12, 0, 3), ['beyond']],
  [ball(0, 0, 2), at(-2, 0), circle(12, 0, 3), ['behind']],
  [ball(9, 0, 2), at(-2, 0), circle(12, 0, 3), ['leaving']],
  [ball(9, 0, 2), at(2, 0), circle(12, 0, 3), ['overlapping']],
  [ball(0, 9, 2), at(9, 0), segment(0, 0, 9, 0), ['parallel', 'wide', 'wide']],
  [ball(2, 3, 5), at(-10, 1), segment(0, 0, 50, 0), ['leaving', 'not-nearest', 'behind']],
])('candidates get their reasons, case %#', (start, motion, shape, expected) => {
  expect(reasons(explainSweep(start, motion, shape))).toEqual(expected);
});

test('the references are explained with the very hit that sweep gives', () => {
  for (const { ball: start, motion, obstacle } of references) {
    const explanation = explainSweep(start, motion, obstacle);
    expect(explanation.hit).toEqual(sweep(start, motion, obstacle));
    expectJsonSafe(explanation);
  }
});

describe.each([
  ['random scenes', randomSweep],
  ['scenes full of exact ties', latticeSweep],
])('%s', (_, generate) => {
  test('the winners are the contacts, and every later candidate is later', () => {
    forSeeds(3000, (random) => {
      const { ball: start, motion, obstacles } = generate(random);
      const explanation = explainSweep(start, motion, obstacles);
      const { hit, candidates } = explanation;
      expectJsonSafe(explanation);
      const name = (one: { index: number; feature: string }) => `${one.index} ${one.feature}`;
      const winners = candidates.filter((one) => one.verdict === 'winner');
      expect(winners.map(name)).toEqual(hit?.contacts.map(name) ?? []);
      for (const { place } of candidates.filter((one) => one.verdict === 'later')) {
        expect(place?.t).toBeGreaterThanOrEqual(hit?.t ?? Infinity);
      }
    });
  });

  test('the steps keep their ids whatever the move', () => {
    forSeeds(300, (random) => {
      const { ball: start, motion, obstacles } = generate(random);
      const ids = (move = motion) =>
        explainSweep(start, move, obstacles).steps.map((step) => step.id);
      expect(ids()).toEqual(ids(at(0, 0)));
      expect(new Set(ids()).size).toBe(ids().length);
    });
  });
});

test('the formulas hold with the numbers given, and the chord test agrees with the solver', () => {
  let [ranges, spans] = [0, 0];
  forSeeds(2000, (random) => {
    const { ball: start, motion, obstacles } = randomSweep(random);
    for (const step of explainSweep(start, motion, obstacles).steps) {
      if (step.kind === 'range' && step.values.moveBack !== null) {
        const { along, moveBack, v, t } = step.values;
        expectClose(t, (along + (step.feature === 'inner' ? moveBack : -moveBack)) / v);
        ranges++;
      } else if (step.kind === 'span' && step.verdict !== 'skipped' && step.values.side !== null) {
        expectClose(step.values.side >= 0, step.verdict !== 'rejected');
        spans++;
      }
    }
  });
  expect(Math.min(ranges, spans)).toBeGreaterThan(500);
});
