import { trace, vec } from '@carom/core';
import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import {
  BALL_ARC_SCENE,
  positionAt,
  sceneToSvg,
  SweepFigure,
  SWEPT_BALLS_SCENE,
} from '../../src/index.ts';
import type { Part, Show } from '../../src/index.ts';
import { scene, SEEDED } from './arbitraries.ts';

const drawn = (markup: string) =>
  markup.match(/ d="[^"]*"|<text x="[^"]*" y="[^"]*"|>[^<]*<\/text>/g);

test('sceneToSvg gives the picture that a preset renders on a server, with no NaN', () => {
  const show = fc.record({
    construction: fc.boolean(),
    bounce: fc.boolean(),
    endsOnly: fc.boolean(),
  });
  const options = fc.record({
    show,
    step: fc.option(fc.nat(30), { freq: 2 }),
    yUp: fc.boolean(),
    grid: fc.boolean(),
    locale: fc.constantFrom('en', 'zh'),
  });
  fc.assert(
    fc.property(scene, options, fc.boolean(), (framed, given, fit) => {
      const value = fit
        ? { version: 1 as const, balls: framed.balls, obstacles: framed.obstacles }
        : framed;
      const svg = sceneToSvg(value, given);
      const html = renderToStaticMarkup(<SweepFigure value={value} {...given} />);
      expect(drawn(svg)?.length).toBeGreaterThan(2);
      expect(drawn(html)).toEqual(drawn(svg));
      expect(svg + html).not.toMatch(/NaN|Infinity|undefined|role="alert"/);
    }),
    SEEDED,
  );
});

test('titles, labels and colours stay text', () => {
  const text = `</title><script>"&'\u0000\ud800`;
  const svg = sceneToSvg(
    { ...BALL_ARC_SCENE, title: text },
    { locale: text, messages: { 'feature.outer': '<b>' }, palette: { obstacle: '"/><x' } },
  );
  expect(svg).toContain('<title>&lt;/title&gt;&lt;script&gt;&quot;&amp;&#39;\ufffd\ufffd</title>');
  expect(svg).toContain('✓ &lt;b&gt;');
  expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(
    new Set(['svg', 'title', 'desc', 'rect', 'path', 'text']),
  );
});

test.each([
  [{ width: 0 }, 'width must be a number above 0, but is 0'],
  [{ t: NaN }, 't must be a finite number, but is NaN'],
  [{ step: -1 }, /^step must be a whole number from 0.*-1$/],
])('the bad option %j is refused by name', (options, message) => {
  expect(() => sceneToSvg(BALL_ARC_SCENE, options)).toThrow(message);
});

test('every part can be switched on its own', () => {
  const hidden: Part[] = [
    'motion',
    'band',
    'end',
    'contact',
    'normal',
    'labels',
    'outerCircle',
    'innerCircle',
    'endCircles',
    'chord',
    'candidates',
  ];
  const shown: Part[] = [
    'bounce',
    'endsOnly',
    'construction',
    'vc',
    'along',
    'p2',
    'vn',
    'reach',
    'moveBack',
    'p3',
  ];
  const choices: Show[] = [
    {},
    ...hidden.map((part) => ({ [part]: false })),
    ...shown.map((part) => ({ [part]: true })),
  ];
  expect(new Set(choices.map((show) => sceneToSvg(BALL_ARC_SCENE, { show }))).size).toBe(
    choices.length,
  );
});

test('strokes and text keep their size at any width', () => {
  const sizes = (width: number) =>
    new Set(sceneToSvg(SWEPT_BALLS_SCENE, { width }).match(/(stroke-width|font-size)="[^"]*"/g));
  expect(sizes(2400)).toEqual(sizes(400));
});

test('positionAt follows a slide round the inside of an arc', () => {
  const ring = {
    kind: 'arc',
    center: { x: 0, y: 0 },
    radius: 50,
    startDeg: 0,
    endDeg: 360,
  } as const;
  const route = trace({ center: { x: 40, y: 0 }, radius: 10 }, { x: 0, y: 40 * Math.PI }, ring);
  expect(vec.distance(positionAt(route, 0.5), { x: 0, y: 40 })).toBeLessThan(1e-9);
  expect(vec.distance(positionAt(route, 1), route.center)).toBeLessThan(1e-9);
});
