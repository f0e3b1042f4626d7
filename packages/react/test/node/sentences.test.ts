import { arcGeometry, explainSweep, type Scene, type Shape, type Vec } from '@carom/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BALL_ARC_SCENE, createWords, describeScene } from '../../src/index.ts';
import { describeStep } from '../../src/sweep/describe-step.ts';
import { scene, SEEDED } from './arbitraries.ts';

// What each sentence claims is checked against distances worked out here, and not by the solver.

const EPSILON = 1e-6;
const between = (a: Vec, b: Vec) => Math.hypot(a.x - b.x, a.y - b.y);
const rimPoint = ({ center, radius }: { center: Vec; radius: number }, deg: number) => ({
  x: center.x + radius * Math.cos((deg * Math.PI) / 180),
  y: center.y + radius * Math.sin((deg * Math.PI) / 180),
});
const turn = (deg: number) => ((deg % 360) + 360) % 360;

function distanceTo(shape: Shape, at: Vec): number {
  if (shape.kind === 'circle') return between(at, shape.center) - shape.radius;
  if (shape.kind === 'segment') {
    const { start, end } = shape;
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const along = ((at.x - start.x) * dx + (at.y - start.y) * dy) / (dx * dx + dy * dy) || 0;
    const s = Math.min(1, Math.max(0, along));
    return between(at, { x: start.x + s * dx, y: start.y + s * dy });
  }
  const { center, radius, startDeg, endDeg } = shape;
  const deg = (Math.atan2(at.y - center.y, at.x - center.x) * 180) / Math.PI;
  return turn(deg - startDeg) <= arcGeometry(shape).spanDeg
    ? Math.abs(between(at, center) - radius)
    : Math.min(between(at, rimPoint(shape, startDeg)), between(at, rimPoint(shape, endDeg)));
}

/** The least of a function of t, by samples and then a finer search round each dip. */
function least(gap: (t: number) => number, from: number, to: number, depth = 4): number {
  const step = (to - from) / 100;
  const values = Array.from({ length: 101 }, (_, index) => gap(from + index * step));
  const best = Math.min(...values);
  if (depth === 0) return best;
  const t = from + values.indexOf(best) * step;
  return least(gap, Math.max(from, t - step), Math.min(to, t + step), depth - 1);
}

function expectTrueSentences(given: Scene, seen: Set<string>) {
  const {
    balls: [ball],
    obstacles: [shape],
  } = given;
  if (!ball || !shape) return;
  const { center, velocity, radius: r } = ball;
  const at = (t: number) => ({ x: center.x + t * velocity.x, y: center.y + t * velocity.y });
  const gap = (t: number) => distanceTo(shape, at(t)) - r;
  const far = 600 / Math.hypot(velocity.x, velocity.y);
  const R = shape.kind === 'segment' ? NaN : shape.radius;
  const fromCenter = (t: number) => (shape.kind === 'segment' ? NaN : between(at(t), shape.center));
  const fromLine = (t: number) => {
    if (shape.kind !== 'segment') return NaN;
    const { start, end } = shape;
    const cross = (end.x - start.x) * (at(t).y - start.y) - (end.y - start.y) * (at(t).x - start.x);
    return Math.abs(cross) / between(start, end);
  };
  const check = (sentence: string, claims: Record<string, () => boolean>) => {
    for (const [words, holds] of Object.entries(claims)) {
      if (!sentence.includes(words)) continue;
      seen.add(words);
      expect(holds(), sentence).toBe(true);
    }
  };

  const { steps, hit } = explainSweep(ball, velocity, [shape]);
  check(describeScene(given), {
    'starts overlapping': () => gap(0) < 0,
    'the ball meets': () => Math.abs(gap(hit?.t ?? NaN)) < EPSILON,
    'passes wide': () => least(gap, 0, far) > -EPSILON,
    'only grazes': () => Math.abs(least(gap, 0, 1)) < 1e-4,
    'lies behind': () => least(gap, -far, 0) < 1e-4 && least(gap, 0, far) > -EPSILON,
    'move ends before': () => least(gap, 0, 1) > -EPSILON && least(gap, 1, 1 + far) < 1e-4,
    'on its way out': () => gap(0) < EPSILON && gap(1e-7) >= gap(0) - 1e-9,
    'only where it is open': () => least((t) => Math.abs(fromCenter(t) - R) - r, 0, 1) < 1e-4,
  });
  for (const step of steps) {
    const t = 't' in step.values ? (step.values.t ?? NaN) : NaN;
    const isEnd = step.feature === 'start' || step.feature === 'end';
    const end = step.marks.find((mark) => mark.term === step.feature && mark.kind === 'point');
    const tested = (time: number) =>
      isEnd && end && 'at' in end ? between(at(time), end.at) : fromCenter(time);
    const reach = isEnd ? r : R + r;
    check(describeStep(step, [shape], createWords()), {
      'already overlaps': () => gap(0) < 0,
      'within R\u00a0+\u00a0r of the centre': () => fromCenter(0) < R + r,
      'more than R\u00a0−\u00a0r from': () => fromCenter(0) > R - r,
      'nearer than r to the wall’s line': () => fromLine(0) < r,
      'That holds': () => t > -EPSILON && t < 1 + EPSILON,
      'short enough': () =>
        least(fromCenter, -far, far) < (step.feature === 'inner' ? R - r : reach) + 1e-4,
      'only grazes it.': () =>
        Math.abs(least(tested, -far, far) - reach) < 1e-4 && least(gap, -far, far) < 1e-4,
      'away from it.': () => tested(1e-7) >= tested(0) - 1e-9,
      'away from its centre': () => fromCenter(1e-7) >= fromCenter(0) - 1e-9,
      'away from the wall’s line': () => fromLine(1e-7) > fromLine(0),
      'No hit here: it lies beyond': () => t > 1 - EPSILON,
      'No hit here: it lies behind': () => t < EPSILON,
      'never that close': () => least(fromCenter, -far, far) > R - r - EPSILON,
      'too large to fit': () => r > R,
      'the first hit': () => gap(hit?.t ?? NaN) < EPSILON,
      'another contact comes first': () => hit !== null,
    });
  }
}

test('a ball on the open part of the circle is not said to overlap the arc', () => {
  const seen = new Set<string>();
  const ball = { center: { x: 200, y: 105 }, radius: 10, velocity: { x: -86, y: -36 } };
  expectTrueSentences({ ...BALL_ARC_SCENE, balls: [ball] }, seen);
  expect(seen).toContain('within R\u00a0+\u00a0r of the centre');
});

test('what the status and the steps say is true', () => {
  const seen = new Set<string>();
  // Drawn towards the obstacle, since most of what can be said is said of a ball near it.
  const near = fc
    .tuple(scene, fc.constantFrom(1, 0.25, 0.1), fc.constantFrom(1, 0.1))
    .map(([given, by, pace]) => {
      const [shape] = given.obstacles;
      const to = !shape ? { x: 0, y: 0 } : shape.kind === 'segment' ? shape.start : shape.center;
      const balls = given.balls.map(({ center, velocity, radius }) => ({
        center: { x: to.x + (center.x - to.x) * by, y: to.y + (center.y - to.y) * by },
        velocity: { x: velocity.x * pace, y: velocity.y * pace },
        radius: radius / 2,
      }));
      return { ...given, balls, obstacles: given.obstacles.slice(0, 1) };
    });
  fc.assert(
    fc.property(near, (given) => expectTrueSentences(given, seen)),
    { ...SEEDED, numRuns: 2000 },
  );
  expect(seen.size).toBe(24);
});
