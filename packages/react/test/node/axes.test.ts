import { expect, test } from 'vitest';
import { simulationToSvg } from '@carom/react';
import { backdrop } from '../../src/drawing/backdrop.ts';
import type { Glyph } from '../../src/drawing/glyph.ts';
import { measure } from '../../src/drawing/text.ts';
import { createView, intersects, rectAround } from '../../src/drawing/view.ts';
import { letteringOf } from '../../src/figure/lettering.ts';
import { paintSvg } from '../../src/painters/svg.ts';
import { Registry } from '../../src/picture/registry.ts';
import { LIGHT } from '../../src/theme/palette.ts';

test.each([0.02, 0.2, 0.25, 2, 3, 5, 20])(
  'axis numbers stand on the lines of a grid of %d',
  (grid) => {
    const balls = [{ center: { x: 0, y: 0 }, radius: grid, velocity: { x: 0, y: 0 } }];
    for (const squares of [12, 18, 30]) {
      const view = { x: 0, y: 0, width: squares * grid, height: squares * grid };
      const svg = simulationToSvg(
        { version: 2, balls, obstacles: [], view, grid, axes: true },
        { width: 450 },
      );
      const lines = [...svg.matchAll(/>([\d.]+)<\/(?:text|tspan)>/g)].map(
        ([, text]) => Number(text) / grid,
      );
      expect(lines.length).toBeGreaterThan(2);
      for (const line of lines) expect(line).toBeCloseTo(Math.round(line), 9);
    }
  },
);

const SIZE = { width: 600, height: 400 };

test.each([
  [25, '25 50 75 100 125'],
  [40, '20 40 60 80 100 120 140'],
  [250, '20 40 60 80 100 120 140'],
])('a grid of %d that is coarser than the numbers is numbered %s', (grid, expected) => {
  const view = createView({ x: 0, y: 0, width: 150, height: 100 }, SIZE, false);
  const row = backdrop({ grid, axes: true }, view).captions.filter(({ box }) => box.y < 5);
  expect(row.map(({ text }) => text).join(' ')).toBe(expected);
});

test.each([false, true])('no button covers a word of the axes, with yUp %s', (yUp) => {
  const buttons = [
    { x: 566, y: 367, width: 28, height: 26 },
    { x: 502, y: 6, width: 92, height: 30 },
  ];
  const options = { axes: true, grid: true, units: { length: 'cm' }, panZoom: true };
  for (let x = -260; x <= 40; x += 13) {
    for (let y = -180; y <= 40; y += 11) {
      const { captions } = backdrop(
        options,
        createView({ x, y, width: 210, height: 140 }, SIZE, yUp),
      );
      expect(captions.slice(-2).map(({ text }) => text)).toEqual(['x (cm)', 'y (cm)']);
      expect(captions.filter(({ box }) => buttons.some((one) => intersects(one, box)))).toEqual([]);
    }
  }
});

test('a label keeps off the numbers of the axes, and has one place on screen and in SVG', () => {
  const view = createView({ x: -1, y: -1, width: 18, height: 12 }, SIZE, false);
  const options = { axes: true };
  const numbers = backdrop(options, view).captions.map(({ box }) => box);
  const { width, height } = measure('v', true, Infinity);
  for (let x = 0; x < 16; x += 0.25) {
    const label: Glyph = { kind: 'label', at: { x, y: 0.8 }, text: 'v', math: true };
    const glyphs = new Registry<Glyph>();
    glyphs.set('label', [label]);
    const [onScreen] = letteringOf(glyphs, new Registry(), view, backdrop(options, view).taken)()
      .captions;
    const still = paintSvg([label], view, options, LIGHT).at(-1)?.attributes;
    const box = rectAround({ x: Number(still?.x), y: Number(still?.y) - 4.8 }, width, height);
    expect([onScreen?.box.x, onScreen?.box.y]).toEqual([
      expect.closeTo(box.x, 1),
      expect.closeTo(box.y, 1),
    ]);
    expect(numbers.filter((number) => onScreen && intersects(number, onScreen.box))).toEqual([]);
  }
});
