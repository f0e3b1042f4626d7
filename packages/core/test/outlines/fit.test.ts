import { arcGeometry, outlineGeometry, outlineShapes, vec } from '@carom/core';
import type { Outline, Shape } from '@carom/core';
import { expect, test } from 'vitest';
import { bezier, distanceToCurves, ellipseArc, randomOutline } from '../support/curves.ts';
import type { Drawn } from '../support/curves.ts';
import { clearance } from '../support/distance.ts';
import { expectClose } from '../support/expect.ts';
import { forSeeds, pick, seeded, type Random } from '../support/random.ts';
import { arc, at, segment } from '../support/shapes.ts';

const path = (d: string): Outline => ({ kind: 'path', d });

function pointOn(shape: Shape, t: number) {
  if (shape.kind !== 'arc')
    return shape.kind === 'segment' ? vec.lerp(shape.start, shape.end, t) : shape.center;
  const deg = shape.startDeg + t * arcGeometry(shape).spanDeg;
  return vec.add(shape.center, vec.fromDeg(deg, shape.radius));
}

/** The curve keeps near the pieces, the pieces keep near the curve, and they leave no gap. */
function expectFit({ outline, curves }: Drawn, random: Random) {
  const { pieces, tolerance, bounds } = outlineGeometry(outline);
  const shapes = outlineShapes(outline);
  const size = Math.max(bounds.width, bounds.height);
  const allowed = (outline.tolerance ?? 1e-6 * size) + 1e-10;
  expect(tolerance).toBeLessThanOrEqual(allowed * 1.00001);
  const toCurve = distanceToCurves(curves);
  let [worst, widestGap] = [0, 0];
  for (let i = 0; i < 60; i++) {
    const nearEnds = pick(random, [random(), random() ** 4, 1 - random() ** 4]);
    worst = Math.max(worst, clearance(shapes, pick(random, curves)(nearEnds)));
    if (i % 4 === 0) worst = Math.max(worst, toCurve(pointOn(pick(random, shapes), random())));
  }
  for (const { shape, sense, next } of pieces) {
    const end = pointOn(shape, sense < 0 ? 0 : 1);
    if (next)
      widestGap = Math.max(
        widestGap,
        vec.distance(end, pointOn(next.shape, next.sense < 0 ? 1 : 0)),
      );
  }
  expect(worst, JSON.stringify(outline)).toBeLessThanOrEqual(allowed);
  expect(widestGap).toBeLessThanOrEqual(1e-8 * size);
}

test('any outline keeps to its tolerance, both ways', () => {
  forSeeds(250, (random) => {
    const { outline, curves } = randomOutline(random);
    const tolerance = pick(random, [undefined, undefined, 10 ** random(-5, 0.5)]);
    expectFit({ outline: { ...outline, tolerance }, curves }, random);
  });
});

test.each([
  ['a cusp', [0, 0, 100, 100, 0, 100, 100, 0], 1],
  ['almost a cusp', [0, 0, 100, 100, 1, 100, 100, 0], 0],
  ['a loop', [0, 0, 200, 100, -100, 100, 100, 0], 0],
  ['an inflection', [0, 0, 50, 80, 50, -80, 100, 0], 0],
  ['control points on the ends', [0, 0, 0, 0, 50, 80, 100, 0], 0],
  ['a control point a hair from its end', [0, 0, -0.001, 0.0005, 50, 80, 100, 0], 0],
  ['a line that doubles back twice', [0, 0, 300, 0, -200, 0, 100, 0], 2],
  ['a line that pauses', [0, 0, 100, 0, 0, 0, 100, 0], 0],
  ['a teardrop', [0, 0, 100, 100, -100, 100, 0, 0], 1],
])('%s is fitted, with corners only where it has them', (_, numbers, corners) => {
  const points = [0, 2, 4, 6].map((i) => at(numbers[i] as number, numbers[i + 1] as number));
  const outline = path(`M0 0C${numbers.slice(2).join(' ')}`);
  expectFit({ outline, curves: [bezier(...points)] }, seeded(1));
  const { pieces } = outlineGeometry(outline);
  expect(pieces.filter(({ next, isSmooth }) => next && !isSmooth)).toHaveLength(corners);
});

test.each([1, 0.01, 1e-6, 0])('an ellipse of radii 100 and %d is fitted', (radiusY) => {
  const outline: Outline = {
    kind: 'ellipse',
    center: at(5, 5),
    radiusX: 100,
    radiusY,
    angleDeg: 20,
  };
  expectFit({ outline, curves: [ellipseArc(at(5, 5), 100, radiusY, 20)] }, seeded(2));
});

test('an ellipse is smooth, and has about as few arcs as biarcs allow', () => {
  // A biarc of length h strays by h³·κ′ / 324, so the count is an integral along the curve.
  const [a, b, tolerance, steps] = [300, 200, 6e-4, 1000];
  let least = 0;
  for (let i = 0.5; i < steps; i++) {
    const [sin, cos] = [Math.sin((2 * Math.PI * i) / steps), Math.cos((2 * Math.PI * i) / steps)];
    const speed = Math.hypot(a * sin, b * cos);
    const change = Math.abs(3 * a * b * (a * a - b * b) * sin * cos) / speed ** 6;
    least += (2 * Math.cbrt(change / 324 / tolerance) * speed * 2 * Math.PI) / steps;
  }
  const { pieces } = outlineGeometry({ kind: 'ellipse', center: at(0, 0), radiusX: a, radiusY: b });
  expect(pieces.every((piece) => piece.isSmooth)).toBe(true);
  expect(pieces.length).toBeLessThan(1.15 * least);
});

test.each([1e-100, 1e-9, 1e9, 1e100])('the fit is the same at a scale of %d', (k) => {
  const scaled = (by: number) => path(`M0 0C${[1, 2, 3, -1, 4, 1].map((n) => n * by).join(' ')}`);
  expect(outlineShapes(scaled(k))).toHaveLength(outlineShapes(scaled(1)).length);
});

test.each<[Outline, Shape[]]>([
  [path('M0 0L0 0L4 0L4 0H4V3z'), [segment(0, 0, 4, 0), segment(4, 0, 4, 3), segment(4, 3, 0, 0)]],
  [path('M0 0C1 1 2 2 5 5'), [segment(0, 0, 5, 5)]],
  [path('M5 0A5 5 0 0 1 0 5'), [arc(0, 0, 5, 0, 90)]],
  [path('M5 0A5 5 0 1 0 0 5'), [arc(0, 0, 5, 90, 360)]],
  [path('M5 0A1 1 0 0 1-5 0'), [arc(0, 0, 5, 0, 180)]],
  [path('M0 0A0 5 0 0 1 3 4A5 5 0 1 1 3 4'), [segment(0, 0, 3, 4)]],
  [path('M1 1z M2 2'), [segment(1, 1, 1, 1)]],
  [path('M2 2'), []],
  [{ kind: 'ellipse', center: at(1, 2), radiusX: 3, radiusY: 3 }, [arc(1, 2, 3, 0, 360)]],
  [
    { kind: 'polygon', points: [at(0, 0), at(9, 0), at(9, 9)], open: true, cornerRadius: 2 },
    [segment(0, 0, 7, 0), arc(7, 2, 2, -90, 0), segment(9, 2, 9, 9)],
  ],
  [
    { kind: 'box', center: at(0, 0), width: 2, height: 2, cornerRadius: 9 },
    [arc(0, 0, 1, -90, 0), arc(0, 0, 1, 0, 90), arc(0, 0, 1, 90, 180), arc(0, 0, 1, 180, 270)],
  ],
])('lines and circles stay exact: %j', (outline, shapes) => {
  expectClose(outlineShapes(outline), shapes, 1e-13);
});

test('rounded corners are smooth, however large the radius', () => {
  forSeeds(200, (random) => {
    const points = Array.from({ length: 6 }, () => at(random(0, 100), random(0, 100)));
    const outline: Outline = { kind: 'polygon', points, cornerRadius: 10 ** random(-1, 3) };
    expect(outlineGeometry(outline).pieces.every((piece) => piece.isSmooth)).toBe(true);
  });
});
