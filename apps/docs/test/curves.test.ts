import { outlineShapes, vec, withValue } from '@carom/core';
import { expect, test } from 'vitest';
import { CHALLENGE } from '../src/lessons/curves/challenge.ts';
import {
  errorsOf,
  gapOf,
  JOINT,
  jointScene,
  RADIUS,
  RIDE_SECONDS,
  RIDE_SPEED,
  worstScene,
} from '../src/lessons/curves/scenes.ts';
import { fanScene, FOCI, RAY_SECONDS, spreadOf, TABLE } from '../src/lessons/curves/table.ts';
import { centerOfTangentArc } from '../src/lessons/curves/tangent-arc.ts';
import { run, velocityOf } from '../src/parts/motion/run.ts';

test.each([8, 32, 512])(
  'a polygon of %d sides is off by the sagitta, and bounces 360° / N wrong',
  (sides) => {
    expect(gapOf(sides)).toBeCloseTo(RADIUS * (1 - Math.cos(Math.PI / sides)), 9);
    for (const error of errorsOf(worstScene(sides)))
      expect((error * sides) / 360).toBeCloseTo(0.998, 6);
  },
);

test('clay keeps its speed over a joint just when the centres are in line with it', () => {
  for (let x = 100; x <= 170; x += 10)
    for (let y = 40; y <= 110; y += 10) {
      const speed = vec.length(velocityOf(run(jointScene({ x, y }), RIDE_SECONDS), 0));
      expect([x, y, Math.abs(speed - RIDE_SPEED) < 1e-6]).toEqual([x, y, x === JOINT.x]);
    }
});

test('rays from one focus reach the other together, and from elsewhere they do not', () => {
  for (const { center } of run(fanScene(FOCI[0]), RAY_SECONDS).balls)
    expect(vec.distance(center, FOCI[1])).toBeLessThan(0.5);
  for (const x of [-110, -90, 0]) expect(spreadOf(fanScene({ x, y: 0 }))).toBeGreaterThan(10);
});

test('a thousandth of the tolerance takes about ten times the arcs', () => {
  const count = (tolerance: number) => outlineShapes({ ...TABLE, tolerance }).length;
  expect(Math.abs(count(1e-6) / count(1e-3) - 10)).toBeLessThan(1.5);
});

test('the code for a tangent arc finds the arcs of the solver’s fit', () => {
  for (const arc of outlineShapes({ ...TABLE, tolerance: 0.01 })) {
    if (arc.kind !== 'arc') throw new Error('An ellipse has no straight piece');
    const at = (deg: number) => vec.add(arc.center, vec.fromDeg(deg, arc.radius));
    const found = centerOfTangentArc(
      at(arc.startDeg),
      vec.fromDeg(arc.startDeg + 90),
      at(arc.endDeg),
    );
    expect(found && vec.distance(found, arc.center)).toBeCloseTo(0, 6);
  }
  expect(centerOfTangentArc({ x: 0, y: 0 }, { x: 1, y: 0 }, { x: 5, y: 0 })).toBeNull();
});

test('the challenge is met on both sides of the focus, and nowhere far from it', () => {
  const places = [-118, -110, -102, -100, -98, -90, -70, -40, 0];
  const isMet = (x: number) => CHALLENGE.isMet(withValue(CHALLENGE.scene, 'balls.0.center.x', x));
  expect(places.filter(isMet)).toEqual([-102, -100, -98]);
});
