import type { Rect } from '@carom/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutLabels } from '../../src/drawing/labels.ts';
import { createView } from '../../src/drawing/view.ts';
import { sweepGlyphs } from '../../src/glyphs/sweep.ts';
import { placeHandles } from '../../src/handles/place.ts';
import { BALL_ARC_SCENE, SWEPT_BALLS_SCENE } from '../../src/index.ts';
import { point, scene, SEEDED } from './arbitraries.ts';

const RECT = { x: 0, y: 0, width: 340, height: 200 };
const view = fc
  .tuple(fc.integer({ min: 280, max: 900 }), fc.boolean())
  .map(([width, yUp]) => createView(RECT, { width, height: width / 1.7 }, yUp));

const apart = (a: Rect, b: Rect) =>
  a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height;

test('labels keep clear of each other and stay inside the frame', () => {
  const step = fc.option(fc.nat(20), { freq: 2 });
  fc.assert(
    fc.property(scene, view, step, fc.boolean(), (given, frame, at, construction) => {
      const glyphs = sweepGlyphs({ scene: given, step: at, show: { construction } });
      const boxes = layOutLabels(glyphs, frame).captions.map(({ box }) => box);
      boxes.forEach((box, index) => {
        expect(
          Math.min(
            box.x,
            box.y,
            frame.width - box.x - box.width,
            frame.height - box.y - box.height,
          ),
        ).toBeGreaterThanOrEqual(0);
        expect(boxes.slice(0, index).every((other) => apart(box, other))).toBe(true);
      });
    }),
    SEEDED,
  );
});

test.each([BALL_ARC_SCENE, SWEPT_BALLS_SCENE])(
  'none but the minor labels of preset %# are dropped at any step on a phone',
  (given) => {
    const frame = createView(given.view ?? RECT, { width: 326, height: 200 }, false);
    for (const step of [null, ...Array(20).keys()]) {
      const glyphs = sweepGlyphs({ scene: given, step });
      const inView = glyphs.filter(
        (glyph) =>
          glyph.kind === 'label' &&
          !glyph.minor &&
          !apart(frame.visible, { ...glyph.at, width: 0, height: 0 }),
      );
      expect(layOutLabels(glyphs, frame).captions).toHaveLength(inView.length);
    }
  },
);

test('a label too long for the frame is cut short', () => {
  const frame = createView(RECT, RECT, false);
  const label = {
    kind: 'label',
    at: { x: 300, y: 100 },
    text: '很长'.repeat(40),
    math: false,
  } as const;
  const [caption] = layOutLabels([label], frame).captions;
  expect(caption?.text).toMatch(/^很长.*…$/);
  expect(caption?.box.width).toBeLessThan(340);
});

test('handles lie inside the frame and never on each other', () => {
  const anywhere = fc.oneof(
    point,
    fc.constantFrom({ x: 0, y: 0 }, { x: 170, y: 100 }, { x: 1e9, y: -1e9 }),
  );
  fc.assert(
    fc.property(fc.array(anywhere, { maxLength: 20 }), view, (points, frame) => {
      const shown = placeHandles(
        points.map((at, index) => ({ id: `${index}`, at })),
        frame,
      ).map((placed) => placed.shown);
      shown.forEach(({ x, y }, index) => {
        expect(Math.min(x, y, frame.width - x, frame.height - y)).toBeGreaterThan(11.99);
        const gaps = shown
          .slice(0, index)
          .map((other) => Math.max(Math.abs(other.x - x), Math.abs(other.y - y)));
        expect(Math.min(...gaps)).toBeGreaterThanOrEqual(24);
      });
    }),
    SEEDED,
  );
});
