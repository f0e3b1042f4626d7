import {
  formatPath,
  moveOutline,
  outlineBounds,
  outlineContains,
  outlineGeometry,
  outlinePath,
  outlineShapes,
  transformOutline,
  type Outline,
} from '@carom/core';
import { expect, test } from 'vitest';
import { randomOutline } from '../support/curves.ts';
import { clearance } from '../support/distance.ts';
import { errorOf, loosely } from '../support/errors.ts';
import { expectClose } from '../support/expect.ts';
import { forSeeds, pick } from '../support/random.ts';
import { at } from '../support/shapes.ts';

const BOX = { kind: 'box', center: at(10, 20), width: 8, height: 4 } as const;

test('bounds are those of the curve, not of its control points', () => {
  const bounds = outlineBounds({ kind: 'path', d: 'M0 0Q50 100 100 0' });
  expectClose(bounds, { x: 0, y: 0, width: 100, height: 50 }, 1e-4);
  expect(outlineBounds({ ...BOX, cornerRadius: 1 })).toEqual({ x: 6, y: 18, width: 8, height: 4 });
});

test('a point is inside where the true curve winds round it', () => {
  forSeeds(150, (random) => {
    const { outline, curves } = randomOutline(random);
    if (!outlineGeometry(outline).isClosed) return;
    const shapes = outlineShapes(outline);
    for (let i = 0; i < 10; i++) {
      // Lattice points lie level with corners and on chords.
      const one = () => (i % 2 ? random(-70, 70) : 15 * Math.round(random(-4, 4)));
      const p = at(one(), one());
      if (clearance(shapes, p) < 2) continue;
      let turned = 0;
      for (const curve of curves) {
        const angles = Array.from({ length: 201 }, (_, k) => curve(k / 200)).map(({ x, y }) =>
          Math.atan2(y - p.y, x - p.x),
        );
        for (const [k, angle] of angles.entries()) {
          const step = angle - (angles[k - 1] ?? angle);
          turned += Math.atan2(Math.sin(step), Math.cos(step));
        }
      }
      expect(outlineContains(outline, p)).toBe(Math.abs(turned) > Math.PI);
    }
  });
});

test('a loop drawn the other way is a hole, and an open path has no inside', () => {
  const frame: Outline = { kind: 'path', d: 'M0 0h9v9h-9z M3 3v3h3v-3z' };
  expect([at(1, 4), at(4, 4)].map((p) => outlineContains(frame, p))).toEqual([true, false]);
  expect(outlineContains({ kind: 'path', d: 'M0 0h9v9h-9' }, at(4, 4))).toBe(false);
});

test('a transformed outline, and its path, follow the transformed curve', () => {
  forSeeds(150, (random) => {
    const { outline, curves } = randomOutline(random);
    const [a, b, e, f] = [random(-2, 2), random(-2, 2), random(-50, 50), random(-50, 50)];
    const [c, d] = pick(random, [
      [-b, a],
      [b, -a],
      [random(-2, 2), random(-2, 2)],
    ] as const);
    const image = transformOutline({ ...outline, tolerance: 0.01 }, { a, b, c, d, e, f });
    const asPath: Outline = { kind: 'path', d: formatPath(outlinePath(image)), tolerance: 0.01 };
    for (const shapes of [image, asPath].map(outlineShapes)) {
      const { x, y } = pick(random, curves)(random());
      expect(clearance(shapes, at(a * x + c * y + e, b * x + d * y + f))).toBeLessThan(0.01);
    }
  });
});

test('a move keeps the kind, the digits and the keys of the caller', () => {
  const brick = { ...BOX, angleDeg: 30, cornerRadius: 1, solid: true, id: 'brick' };
  expect(moveOutline(brick, { by: at(1, 2) })).toEqual({ ...brick, center: at(11, 22) });
  const twice = { ...brick, width: 16, height: 8, cornerRadius: 2, angleDeg: 45 };
  expectClose(moveOutline(brick, { turnDeg: 15, scale: 2 }), twice);
  const skewed = moveOutline(brick, { scale: at(2, 1) });
  expect(Object.keys(skewed)).toEqual(['kind', 'd', 'solid', 'id']);
});

test('an outline is fitted once, and again when it is changed in place', () => {
  const corner = { x: 5, y: 5 };
  const outline: Outline = { kind: 'polygon', points: [at(0, 0), at(5, 0), corner] };
  expect(outlineGeometry(structuredClone(outline))).toBe(outlineGeometry(outline));
  corner.y = 7;
  expect(outlineBounds(outline).height).toBe(7);
  Object.assign(outline, { open: true });
  Object.assign(outlineShapes(outline)[0] ?? {}, { end: at(99, 99) });
  expect(outlineShapes(outline)).toMatchObject([{ end: at(5, 0) }, { end: at(5, 7) }]);
});

test.each([
  [null, 'outline', 'wrong-type'],
  [{ kind: 'star' }, 'outline.kind', 'unknown-kind'],
  [{ kind: 'toString' }, 'outline.kind', 'unknown-kind'],
  [{ ...BOX, width: -1 }, 'outline.width', 'out-of-range'],
  [{ ...BOX, height: 1e200 }, 'outline', 'out-of-range'],
  [{ ...BOX, angleDeg: NaN }, 'outline.angleDeg', 'not-finite'],
  [{ ...BOX, tolerance: 0 }, 'outline.tolerance', 'out-of-range'],
  [{ ...BOX, solid: 'yes' }, 'outline.solid', 'wrong-type'],
  [{ kind: 'ellipse', center: at(0, 0), radiusX: 1 }, 'outline.radiusY', 'wrong-type'],
  [{ kind: 'polygon', points: [at(0, 0)] }, 'outline.points', 'out-of-range'],
  [{ kind: 'polygon', points: [at(0, 0), { x: 1 }] }, 'outline.points.1.y', 'wrong-type'],
  [{ kind: 'path', d: 5 }, 'outline.d', 'wrong-type'],
])('%j is refused at %s', (outline, path, code) => {
  expect(errorOf(() => loosely(outlineShapes)(outline))).toMatchObject({ path, code });
});
