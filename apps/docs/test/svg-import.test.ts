import { resolve } from 'node:path';
import { outlineShapes, vec, type Shape, type Vec } from '@carom/core';
import { chromium, type Browser, type Page } from 'playwright';
import { build, type Rolldown } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { clearance } from '../../../packages/core/test/support/distance.ts';
import { browserLaunchOptions } from '../../../tooling/browser.ts';
import { resolveToSource } from '../../../tooling/source-condition.ts';
import { isSvg, type ImportedSvg } from '../src/playground/svg/import-svg.ts';

declare const importer: { importSvg(text: string): ImportedSvg };

let browser: Browser;
let page: Page;
const requests: string[] = [];

beforeAll(async () => {
  const entry = resolve(import.meta.dirname, '../src/playground/svg/import-svg.ts');
  const [bundle] = (await build({
    ...resolveToSource,
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'importer', formats: ['iife'] } },
  })) as [Rolldown.RolldownOutput];
  browser = await chromium.launch(browserLaunchOptions());
  page = await browser.newPage();
  await page.route('**', (route) => {
    requests.push(route.request().url());
    return route.abort();
  });
  await page.addScriptTag({ content: bundle.output[0].code });
}, 120_000);
afterAll(() => browser.close());

const svg = (body: string, root = 'width="100mm" height="80mm" viewBox="-10 -20 500 400"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${root}>${body}</svg>`;
const read = (text: string) => page.evaluate((file) => importer.importSvg(file), text);
const refusal = (text: string) =>
  page.evaluate((file) => {
    try {
      return importer.importSvg(file);
    } catch (error) {
      return `${Reflect.get(error as Error, 'code')}: ${(error as Error).message}`;
    }
  }, text);

/** Points along each shape that the browser shows, in the root's user units. */
function browserPoints(text: string): Promise<Vec[][]> {
  return page.evaluate((file) => {
    const parsed = new DOMParser().parseFromString(file, 'image/svg+xml').documentElement;
    const root = document.body.appendChild(parsed) as unknown as SVGSVGElement;
    const toRoot = (root.getScreenCTM() as DOMMatrix).inverse();
    const shown = [...root.querySelectorAll('*')].filter(
      (one): one is SVGGeometryElement =>
        one instanceof SVGGeometryElement &&
        !one.closest('defs, clipPath, mask, marker, pattern, symbol') &&
        one.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        one.getBoundingClientRect().width > 0,
    );
    const points = shown.map((shape) =>
      Array.from({ length: 201 }, (_, i) => {
        const point = shape.getPointAtLength((shape.getTotalLength() * i) / 200);
        const { x, y } = point.matrixTransform(toRoot.multiply(shape.getScreenCTM() as DOMMatrix));
        return { x, y };
      }),
    );
    root.remove();
    return points;
  }, text);
}

function pointOn(shape: Shape): Vec {
  if (shape.kind === 'segment') return vec.lerp(shape.start, shape.end, 0.5);
  return vec.add(
    shape.center,
    vec.fromDeg(shape.kind === 'arc' ? shape.startDeg : 0, shape.radius),
  );
}

/** The browser's points lie on the import, and the import has nothing else. */
async function expectAsShown(text: string, twin = text) {
  const { outlines, obstacles } = await read(text);
  const shapes = [...outlines.flatMap(outlineShapes), ...obstacles].map((shape): Shape =>
    shape.kind === 'circle' ? { ...shape, kind: 'arc', startDeg: 0, endDeg: 360 } : shape,
  );
  const runs = await browserPoints(twin);
  expect(outlines.length + obstacles.length).toBe(runs.length);
  // The browser works in single precision, and draws circles as cubics that stray by 0.03%.
  expect(Math.max(...runs.flat().map((point) => clearance(shapes, point)))).toBeLessThan(0.05);
  const chords = runs.flatMap((run) =>
    run.map((start, i): Shape => ({ kind: 'segment', start, end: run[i + 1] ?? start })),
  );
  expect(Math.max(...shapes.map((shape) => clearance(chords, pointOn(shape))))).toBeLessThan(2);
}

const SHAPES = `
  <rect x="10" y="10" width="80" height="40"/><rect x="20" y="60" width="60" height="30" rx="8"/>
  <rect x="5" y="95" width="70" height="30" rx="50" ry="6"/>
  <circle cx="130" cy="30" r="20"/><ellipse cx="130" cy="90" rx="30" ry="12"/>
  <line x1="0" y1="140" x2="90" y2="150"/>
  <polyline points="100,130 120,150 140-5e1"/><polygon points="170 10, 200 20, 180 60"/>
  <path d="m170 80c10-20 30 20 40 0s10 30-5 30q-20 10-25 0t-15 5a12 7 25 1020 20A9 9 0 0 1 210 140h9v9z"/>`;

test.each([
  '',
  'translate(30) rotate(25 50 60)',
  'scale(-1.5, 1.5)translate(-250,0)',
  'matrix(1.2.3-.4.8 60 10), skewX(15) skewY(-5)',
  'scale(2 1) rotate(-30)',
])('every shape lies where the browser puts it, under "%s"', async (transform) => {
  await expectAsShown(
    svg(`<g transform="translate(5 7)"><a transform="${transform}">${SHAPES}</a></g>`),
  );
});

test('units, nested viewports and transforms in CSS', async () => {
  const inner = ['', 'none', 'xMinYMax slice', 'xMaxYMin meet'].map(
    (aspect, i) =>
      `<svg x="${i * 90}" y="50%" width="80" height="1in" viewBox="5 5 40 20" ${aspect && `preserveAspectRatio="${aspect}"`}>
        <ellipse cx="50%" cy="50%" rx="25%" ry="4"/></svg>`,
  );
  await expectAsShown(
    svg(`<rect x="1cm" y="5mm" width="20%" height="30pt" rx="1pc"/><circle cx="10em" cy="10%" r="5%"/>
      <rect width="50" height="20" transform="scale(9)" style="transform: translate(9px, 1in) rotate(.1turn)"/>
      <rect width="50" height="20" transform="rotate(40)" transform-origin="center"/>${inner.join('')}`),
  );
});

test('a use is its target, moved', async () => {
  const [peg, star] = ['<circle r="9"/>', '<path d="M0 0 10 5 0 10z"/>'];
  await expectAsShown(
    svg(`<defs><g id="peg" transform="scale(2)">${peg}</g><use id="again" href="#peg" x="5"/></defs>
      <symbol id="star" viewBox="0 0 10 10">${star}</symbol>
      <use xlink:href="#again" x="40" y="30" transform="rotate(10)"/>
      <use href="#star" x="100" y="100" width="60" height="40"/>`),
    svg(`<g transform="rotate(10) translate(45 30) scale(2)">${peg}</g>
      <svg x="100" y="100" width="60" height="40" viewBox="0 0 10 10">${star}</svg>`),
  );
});

test('what is hidden or only defined stays out', async () => {
  let x = 0;
  const box = (attributes = '') => `<rect x="${(x += 25)}" width="9" height="9" ${attributes}/>`;
  const text = svg(`<style>/* .on{display:none} */ @import "data:,"; .off, #gone { display: none }
      @media print { rect { display: none } } rect.on { display: inline } .on { display: none }
      .firm { visibility: hidden !important }</style>
    <g style="display:none">${box('display="inline"')}</g><g display="none">${box()}</g>
    ${box('class="a off"')}${box('id="gone"')}${box('class="on" display="none"')}
    ${box('class="off" style="display: block"')}${box('class="firm" style="visibility:visible"')}
    <g visibility="hidden">${box()}${box('visibility="visible"')}</g><g opacity="0">${box()}</g>
    <defs>${box()}</defs><clipPath>${box()}</clipPath><mask>${box()}</mask><symbol>${box()}</symbol>`);
  await expectAsShown(text);
  expect((await read(text)).skipped).toEqual([{ what: 'hidden', count: 7 }]);
});

test('a file with the entities and the switch that Illustrator writes', async () => {
  const text = `\uFEFF<?xml version="1.0" encoding="utf-8"?><!-- <p> -->
    <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://localhost/svg11.dtd" [
      <!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY ns_ai "urn:drawing"><!ENTITY st0 "fill:none;">]>
    <svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" width="2in" height="96px"><switch>
      <foreignObject requiredExtensions="&ns_ai;"><i:ref/></foreignObject>
      <g i:extraneous="self"><circle style="&st0;" r="5"/><circle cx="20" r="5"/></g><rect width="5" height="5"/>
    </switch><i:rect width="5" height="5"/></svg>`;
  expect(isSvg(text)).toBe(true);
  expect(await read(text)).toEqual({
    outlines: [],
    obstacles: [
      { kind: 'arc', center: { x: 0, y: 0 }, radius: 5, startDeg: 0, endDeg: 360 },
      { kind: 'circle', center: { x: 20, y: 0 }, radius: 5 },
    ],
    view: { x: 0, y: 0, width: 192, height: 96 },
    skipped: [],
  });
});

test('filled loops are solid, a background is a room, and the rest is reported', async () => {
  const { outlines, view, skipped } = await read(
    svg(
      `<rect width="90" height="60" fill="white"/><g clip-path="url(#c)"><path d="M0 0h9v9z" fill="red"/></g>
      <path d="M0 0h9v9z"/><path d="M0 0h9v9" fill="red"/><text>a<tspan>b</tspan></text><text/><image/>
      <path d="M0 0 L"/><use href="#nothing"/><g id="loop"><use href="#loop"/></g><use href="other.svg#a"/>`,
      'viewBox="0 0 90 60" fill="none"',
    ),
  );
  expect(view).toEqual({ x: 0, y: 0, width: 90, height: 60 });
  expect(outlines.map((outline) => outline.solid)).toEqual([undefined, true, undefined, undefined]);
  const counts = Object.fromEntries(skipped.map(({ what, count }) => [what, count]));
  expect(counts).toEqual({ clip: 1, text: 2, image: 1, broken: 3, external: 1 });
});

test('markup pasted from a page needs no namespaces and no size', async () => {
  const { view } = await read(
    '<svg><defs><rect id="a" width="40" height="20"/></defs><use xlink:href="#a"/></svg>',
  );
  expect(view).toEqual({ x: -2, y: -2, width: 44, height: 24 });
  expect(['{"title": "<svg>"}', '<iframe></iframe><svg/>'].map(isSvg)).toEqual([false, false]);
});

test('nothing in a file runs or is fetched', async () => {
  const [run, url] = [`document.title='ran'`, 'http://localhost/asset'];
  await read(
    `<?xml-stylesheet href="${url}"?><!DOCTYPE svg SYSTEM "${url}">${svg(
      `<script>${run}</script><script href="${url}"/><style>@import url(${url});</style>
    <image href="${url}" onerror="${run}"/><use href="${url}#a"/><rect width="5" height="5" fill="url(${url})"/>
    <foreignObject><img xmlns="http://www.w3.org/1999/xhtml" src="${url}" onerror="${run}"/></foreignObject>`,
      `onload="${run}"`,
    )}`,
  );
  // A request of the test's own shows that any before it would have been seen.
  await page.evaluate(() => fetch('http://localhost/last').catch(() => null));
  expect([await page.title(), requests]).toEqual(['', ['http://localhost/last']]);
});

test('files that are damaged, empty or too large are refused', async () => {
  const doubling = Array.from(
    { length: 40 },
    (_, i) => `<g id="g${i + 1}"><use href="#g${i}"/><use href="#g${i}"/></g>`,
  );
  const files = [
    '<svg>\n<g></svg>',
    svg('<text>a</text>'),
    svg(`<defs><g id="g0"/>${doubling.join('')}</defs><use href="#g40"/>`),
    svg('<circle r="1"/>'.repeat(10_001)),
    svg('<g>'.repeat(300) + '</g>'.repeat(300)),
    `<!DOCTYPE svg [<!ENTITY a "${'x'.repeat(1e4)}">]>${svg('&a;'.repeat(1e4))}`,
    `<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>${svg('&b;')}`,
  ];
  expect(await Promise.all(files.map(refusal))).toEqual([
    'syntax: This is not well-formed SVG, from line 2',
    'empty: The SVG has no shapes to import. Turn its text into paths first',
    'too-large: The SVG has more than 100000 elements',
    'too-large: The SVG has more than 10000 shapes',
    'too-large: The SVG has more than 200 levels',
    'too-large: The SVG has more than 10000000 characters',
    'syntax: The SVG has an entity that is made of others',
  ]);
});
