import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { ball, boxOf, changesOf, expectStatus, expectToDrag, frames } from './harness/figure.ts';
import { peg, pictureOf, TAGS } from './harness/figure.ts';
import { SCRIPT, visit } from './harness/visit.ts';

async function swipeUp(page: Page, { x, y }: { x: number; y: number }) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  for (let dy = 10; dy <= 60; dy += 10) {
    const touchPoints = [{ x, y: y - dy }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
    await frames(page, 1);
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a finger drags a handle, and scrolls the page from empty figure', async () => {
  const phone = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };
  const page = await visit(`${peg()}<div style="height:3000px"></div>`, phone);
  await swipeUp(page, (await boxOf(ball(page))).middle);
  await expect.poll(() => changesOf(page)).toHaveLength(1);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await swipeUp(page, { x: 320, y: 160 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test.each([
  ['a shrunken slide', '<div style="transform:scale(.5)">'],
  ['a zoomed slide', '<div style="zoom:1.3">'],
  ['a table cell', '<table><td>Beside<td>'],
  ['a flex row', '<div style="display:flex"><p>Beside</p>'],
  ['a paragraph', '<p>Before'],
])('in %s it keeps one size, and a handle stays under the pointer', async (_, around) => {
  const page = await visit(around + peg());
  const { width } = await boxOf(page.locator('canvas'));
  await expectToDrag(ball(page));
  expect(width).toBeGreaterThan(200);
  expect((await boxOf(page.locator('canvas'))).width).toBe(width);
});

test('made in a hidden tab, it is whole when the tab opens', async () => {
  const page = await visit(`<main style="display:none">${peg()}</main>`);
  await frames(page);
  await page.evaluate(() => document.querySelector('main')?.removeAttribute('style'));
  await boxOf(ball(page));
  expect((await pictureOf(page)) === (await pictureOf(await visit(peg())))).toBe(true);
});

test('at 360 px nothing sticks out', async () => {
  const figures = TAGS.map((tag) => `<${tag} pan-zoom></${tag}><${tag} lang="zh"></${tag}>`);
  const page = await visit(figures.join(''), { viewport: { width: 360, height: 640 } });
  await boxOf(ball(page).last());
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('it stays sharp when the zoom changes, and prints as SVG', async () => {
  const page = await visit(peg());
  const density = () =>
    page
      .locator('canvas')
      .evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth);
  await expect.poll(density).toBe(1);
  const session = await page.context().newCDPSession(page);
  const metrics = { width: 600, height: 900, deviceScaleFactor: 2, mobile: false };
  await session.send('Emulation.setDeviceMetricsOverride', metrics);
  await expect.poll(density).toBe(2);
  const printed = await page.evaluate(() => {
    dispatchEvent(new Event('beforeprint'));
    return figure.shadowRoot?.querySelectorAll('svg path').length;
  });
  expect(printed).toBeGreaterThan(3);
});

test('the keys that a figure uses do not turn the slide', async () => {
  const deck = `<script>keys = []; addEventListener('keydown', ({ key }) => keys.push(key))</script>`;
  const page = await visit(peg() + deck);
  await ball(page).press('ArrowRight');
  await page.locator('[type=range]').press('ArrowRight');
  await page.getByLabel('Bounce').press(' ');
  await ball(page).press('PageDown');
  expect(await page.evaluate('keys')).toEqual(['PageDown']);
});

const COUNT_WORK = `<script>
  var work = 0;
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    const real = window[name];
    window[name] = (...given) => ((work += 1), real(...given));
    if (name === 'requestAnimationFrame') window.idle = async (frames) => {
      const before = work;
      while (frames-- > 0) await new Promise((next) => real(next));
      return work - before;
    };
  }</script>`;

test('twenty figures do no work while idle, nor does a run that is off-screen', async () => {
  const figures = Array.from({ length: 20 }, (_, index) => peg('', TAGS[index % 3])).join('');
  const below = '<carom-simulation id="run" autoplay></carom-simulation>';
  const page = await visit(figures + below, { head: COUNT_WORK + SCRIPT });
  await expect.poll(() => ball(page).count()).toBe(20);
  await expect.poll(() => page.evaluate('idle(30)')).toBe(0);
  await page.locator('#run').scrollIntoViewIfNeeded();
  await expect.poll(() => page.evaluate('idle(10)')).toBeGreaterThan(5);
});

test('removed, even in mid-drag or mid-run, it leaves nothing to keep it alive', async () => {
  const body = `${peg()}<carom-simulation autoplay></carom-simulation><button>Elsewhere</button>`;
  const page = await visit(body, { viewport: { width: 500, height: 1200 } });
  await page.waitForFunction(() => figure.shadowRoot?.querySelector('[data-handle]') !== null);
  await frames(page);
  // By position, since a locator would hold on to the elements it has found.
  await page.mouse.move(105, 129);
  await page.mouse.down();
  await page.mouse.move(130, 140);
  expect(await page.evaluate('figure.scene.balls[0].center.x')).toBeGreaterThan(40);
  await page.evaluate(`
    var gone = [...document.querySelectorAll('carom-swept-balls, carom-simulation')]
      .map((element) => (element.remove(), new WeakRef(element)));
    undefined`);
  await page.mouse.up();
  await page.mouse.click(20, 20);
  const alive = async () => {
    await page.requestGC();
    return page.evaluate('gone.filter((element) => element.deref()).length');
  };
  await expect.poll(alive).toBe(0);
});

test('a figure that is given a hundred scenes in turn shows the last', async () => {
  const page = await visit(peg());
  await page.evaluate(`(async () => {
    const scene = figure.scene;
    for (let count = 100; count >= 0; count--) {
      const pegs = Array.from({ length: count % 7 }, (_, x) => ({ kind: 'circle', center: { x, y: 0 }, radius: 1 }));
      figure.scene = { ...scene, obstacles: [...pegs, ...scene.obstacles] };
      await (count % 10 ? null : new Promise(requestAnimationFrame));
    }
  })()`);
  await expectStatus(page, 't = 0.5');
  expect((await pictureOf(page)) === (await pictureOf(await visit(peg())))).toBe(true);
});
