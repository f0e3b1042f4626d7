import { outlineContains, outlineGeometry, outlineShapes, trace, vec } from '@carom/core';
import type { Outline, Vec } from '@carom/core';
import { expect, test } from 'vitest';
import { ellipseArc, randomOutline } from '../support/curves.ts';
import { clearance } from '../support/distance.ts';
import { expectClose } from '../support/expect.ts';
import { forSeeds, pick } from '../support/random.ts';
import { at, ball, segment } from '../support/shapes.ts';

test.each([0, 0.5, 1])('a ball slides round a curved rail with no hit, at restitution %d', (e) => {
  const rail: Outline = { kind: 'path', d: 'M0 200H100C250 200 300 0 100 0H0' };
  const { hits, motion, center, legs } = trace(ball(0, 190, 10), at(900, 0), rail, {
    restitution: e,
  });
  expect(hits).toEqual([]);
  expectClose(motion, at(-900, 0), 1e-6);
  expectClose(center.y, 10, 1e-6);
  expect(legs.filter((leg) => leg.around).length).toBeGreaterThan(20);
});

test('a lap of an ellipse is its perimeter less that of the ball', () => {
  const table: Outline = { kind: 'ellipse', center: at(0, 0), radiusX: 250, radiusY: 150 };
  // The series of Gauss and Kummer, with h = 1/16.
  const perimeter = Math.PI * 400 * (1 + 1 / 64 + 1 / 16384 + 1 / 1048576);
  const lap = perimeter - 2 * Math.PI * 10;
  const { hits, center } = trace(ball(240, 0, 10), at(0, 3 * lap), table, { restitution: 0 });
  expect(hits).toEqual([]);
  expectClose(center, at(240, 0), 0.005);
});

test('a ball set on the true curve of any ellipse goes round, in one move or frame by frame', () => {
  forSeeds(30, (random) => {
    const [center, angleDeg] = [at(random(-900, 900), random(-900, 900)), random(0, 360)];
    const [a, b] = [random(100, 300), random(60, 100)];
    const table: Outline = { kind: 'ellipse', center, radiusX: a, radiusY: b, angleDeg };
    const [radius, t, sense] = [random(0.01, (0.7 * b * b) / a), random(), pick(random, [1, -1])];
    const curve = ellipseArc(center, a, b, angleDeg);
    const tangent = vec.unit(vec.sub(curve(t + 1e-6), curve(t - 1e-6)));
    const frames = pick(random, [1, 50]);
    let state = {
      center: vec.addScaled(curve(t), vec.rotate(tangent, 90), radius),
      motion: vec.scale(tangent, (sense * 2000) / frames),
    };
    for (let frame = 0; frame < frames; frame++) {
      const next = trace({ center: state.center, radius }, state.motion, table, {
        restitution: 0.5,
      });
      expect(next.hits).toEqual([]);
      state = next;
    }
    expect(vec.length(state.motion) * frames).toBeCloseTo(2000, 8);
    expect(clearance(outlineShapes(table), state.center)).toBeCloseTo(radius, 2);
  });
});

test('a ball goes round a rounded room, along its walls and arcs alike', () => {
  forSeeds(100, (random) => {
    const [center, angleDeg] = [at(random(-900, 900), random(-900, 900)), random(0, 360)];
    const cornerRadius = random(11, 60);
    const room: Outline = { kind: 'box', center, width: 300, height: 100, cornerRadius, angleDeg };
    const start = { center: vec.add(center, vec.rotate(at(0, 40), angleDeg)), radius: 10 };
    const motion = vec.fromDeg(angleDeg, pick(random, [5000, -5000]));
    const result = trace(start, motion, room, { restitution: 0 });
    expect(result.hits).toEqual([]);
    expect(vec.length(result.motion)).toBeCloseTo(5000, 8);
  });
});

test('a ball flies off where a rail bends away, and bounces where it has a corner', () => {
  const ramp: Outline = { kind: 'path', d: 'M0 0H50C100 0 100-50 150-50' };
  const flight = trace(ball(0, -5, 5), at(400, 0), ramp);
  expect(flight.hits).toEqual([]);
  expect(vec.toDeg(flight.motion)).toBeCloseTo(315, 1);
  const kerb: Outline = { kind: 'path', d: 'M0 0H50L100-50' };
  expect(trace(ball(0, -5, 5), at(400, 0), kerb).hits).toHaveLength(1);
});

test('a ball on its way out of a solid bounces off other things as if that were not there', () => {
  const brick: Outline = { kind: 'box', center: at(0, 0), width: 20, height: 20, solid: true };
  const input = [ball(0, 0, 2), at(18, 8)] as const;
  const shelf = segment(-50, 6, 50, 6);
  expect(trace(...input, [shelf, brick])).toEqual(trace(...input, shelf));
});

test('no ball gets out of a closed outline, or sinks into it', () => {
  let tried = 0;
  forSeeds(400, (random) => {
    const { outline } = randomOutline(random);
    const { x, y, width, height } = outlineGeometry(outline).bounds;
    const shapes = outlineShapes(outline);
    const start: Vec = at(x + random(0, width), y + random(0, height));
    if (!outlineContains(outline, start)) return;
    const radius = random(0.01, 1) * clearance(shapes, start);
    const motion = vec.fromDeg(random(0, 360), 1000);
    const restitution = pick(random, [0, 0.5, 1]);
    const { center, legs } = trace({ center: start, radius }, motion, outline, { restitution });
    tried++;
    expect(outlineContains(outline, center)).toBe(true);
    const least = Math.min(
      ...legs.filter((_, i) => i % 8 === 0).map((leg) => clearance(shapes, leg.to)),
    );
    expect(Math.min(least, clearance(shapes, center))).toBeGreaterThan(radius - 1e-6);
  });
  expect(tried).toBeGreaterThan(100);
});
