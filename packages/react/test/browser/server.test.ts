import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, test, vi } from 'vitest';
import type { PageName } from './harness/pages.tsx';
import { boxOf, countPixels, frames, mount, placeOf, status, visit } from './harness/visit.ts';

async function serverBody(name: PageName, props: object) {
  const server: typeof import('./harness/server.tsx') = await import(
    pathToFileURL(join(inject('bundles'), 'server.mjs')).href
  );
  const warn = vi.spyOn(console, 'error');
  const html = server.renderOnServer(name, props);
  expect(warn).not.toHaveBeenCalled();
  warn.mockRestore();
  return `<div id="root">${html}</div><p id="after">After</p>`;
}

test('without JavaScript a preset is an SVG picture with its status', async () => {
  const page = await visit({
    body: await serverBody('BallArcScene', {}),
    javaScriptEnabled: false,
  });
  expect(await status(page)).toBe('Hit at t = 0.427: the ball meets the outside of the arc.');
  expect(await page.locator('svg text').allTextContents()).toContain('R + r');
  expect((await boxOf(page, 'svg')).height).toBeGreaterThan(300);
});

test.each<[PageName, object, number]>([
  ['BallArcScene', {}, 900],
  [
    'BallArcScene',
    { locale: 'zh', defaultStep: 6, title: '</div> & <b>', grid: true, axes: true },
    360,
  ],
  ['SweptBalls', { show: { construction: true, bounce: true }, panZoom: true }, 500],
  ['SweptBalls', { value: { version: 1 } }, 500],
  ['FirstSweep', {}, 640],
  ['KonvaNodes', {}, 640],
  ['Billiards', {}, 640],
  ['MiniGolf', {}, 640],
  ['SteeredBall', {}, 640],
])('%s %j hydrates with no warning and no shift at %d px', async (name, props, width) => {
  const page = await visit({
    body: await serverBody(name, props),
    viewport: { width, height: 800 },
  });
  const layout = () =>
    Promise.all(['.carom', '.carom-frame', '#after'].map((part) => boxOf(page, part)));
  const before = await layout();
  await page.evaluate((given) => carom.hydrate(given.name, given.props), { name, props });
  await page.locator('canvas').waitFor();
  await frames(page);
  expect(await layout()).toEqual(before);
  expect(await page.locator('#root svg, #root style').count()).toBe(0);
});

test.each([360, 900])(
  'at %d px the canvas draws the ball where the server’s SVG did',
  async (width) => {
    const page = await visit({
      body: await serverBody('BallArcScene', {}),
      viewport: { width, height: 800 },
    });
    const drawn = await boxOf(page, 'path[fill="var(--_start)"][fill-opacity="0.2"]');
    await page.evaluate(() => carom.hydrate('BallArcScene', {}));
    const live = await boxOf(page, '[data-handle="balls.0.center"]');
    expect(Math.abs(live.x + live.width / 2 - drawn.x - drawn.width / 2)).toBeLessThan(1);
    expect(Math.abs(live.y + live.height / 2 - drawn.y - drawn.height / 2)).toBeLessThan(1);
  },
);

test('on paper the picture is SVG in the light theme, without the controls', async () => {
  const page = await mount('BallArcScene', { theme: 'dark' });
  await page.emulateMedia({ media: 'print' });
  const arc = page.locator('svg path[fill=none][stroke-width="3.5"]');
  expect(await arc.evaluate((own) => getComputedStyle(own).stroke)).toBe('rgb(0, 114, 178)');
  expect(await page.getByRole('slider').count()).toBe(0);
  await page.emulateMedia({ media: 'screen' });
  await expect.poll(() => countPixels(page, '#56b4e9')).toBeGreaterThan(100);
  expect(await page.locator('svg').count()).toBe(0);
});

test('the SVG is in place, and the canvas cleared, by the time printing begins', async () => {
  const page = await mount('BallArcScene');
  await page.evaluate(() => {
    addEventListener('beforeprint', () => {
      const canvas = document.querySelector('canvas');
      const blank = Object.assign(document.createElement('canvas'), {
        width: canvas?.width,
        height: canvas?.height,
      });
      document.title = `${document.querySelectorAll('svg path').length > 10} ${canvas?.toDataURL() === blank.toDataURL()}`;
    });
  });
  await page.pdf();
  expect(await page.title()).toBe('true true');
});

test('a scene given as text is drawn on the server if it is JSON, and in the browser however it is spelt', async () => {
  const json = JSON.stringify({
    version: 1,
    balls: [{ center: { x: 900, y: 0 }, radius: 10, velocity: { x: 100, y: 0 } }],
    obstacles: [{ kind: 'circle', center: { x: 980, y: 0 }, radius: 20 }],
  });
  expect(await serverBody('SweptBalls', { defaultValue: json })).toContain('t = 0.5');

  const places = [];
  for (const defaultValue of [JSON.parse(json), json.replaceAll('"', "'")]) {
    const page = await mount('SweptBalls', { defaultValue });
    await expect.poll(() => status(page)).toContain('t = 0.5');
    places.push(await placeOf(page, 'balls.0.center'));
  }
  expect(places[1]).toEqual(places[0]);
});
