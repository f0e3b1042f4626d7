import { BALL_ARC_SCENE } from '@carom/react';
import type { Page } from 'playwright';
import { expect, inject, test } from 'vitest';
import {
  boxOf,
  countPixels,
  drag,
  expectAt,
  frames,
  handle,
  heard,
  mount,
} from './harness/visit.ts';
import { placeOf, pull, render, ROOT, status, takeComplaints, visit } from './harness/visit.ts';

const BALL = 'balls.0.center';
const BLUE = '#0072b2';
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function swipe(page: Page, from: { x: number; y: number }, dy: number) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  for (let step = 1; step <= 6; step++) {
    const touchPoints = [{ x: from.x, y: from.y + (dy * step) / 6 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
    await frames(page, 1);
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('the pages run on the React that the project names', async () => {
  const page = await visit();
  expect(await page.evaluate(() => carom.version.split('.')[0])).toBe(inject('reactMajor'));
});

test.each([false, true])(
  'a finger drags a handle, and scrolls the page elsewhere (panZoom %s)',
  async (panZoom) => {
    const body = '<div id="root"></div><div style="height:3000px"></div>';
    const page = await mount('BallArcScene', { panZoom }, { ...PHONE, body });
    const ball = await placeOf(page, BALL);
    await swipe(page, ball, 50);
    await expectAt(page, BALL, { x: ball.x, y: ball.y + 50 });
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await swipe(page, { x: 110, y: 160 }, -120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect((await heard(page)).commits).toHaveLength(1);
  },
);

test.each(['transform:scale(.5)', 'transform:scale(1.4)', 'zoom:1.3'])(
  'a handle stays under the pointer in a parent with %s',
  async (style) => {
    const page = await mount(
      'BallArcScene',
      {},
      { body: `<div style="${style};transform-origin:0 0">${ROOT}</div>` },
    );
    const from = await drag(page, BALL, 30, 70);
    await expectAt(page, BALL, { x: from.x + 30, y: from.y + 70 });
  },
);

test('a figure mounted in a hidden tab is whole when the tab is shown', async () => {
  const page = await mount(
    'BallArcScene',
    {},
    { body: '<div id="tab" hidden><div id="root" style="width:420px"></div></div>' },
  );
  await page.evaluate(() => {
    document.body.style.setProperty('--carom-obstacle', '#aa00aa');
    document.getElementById('tab')?.removeAttribute('hidden');
  });
  await expect.poll(() => countPixels(page, '#aa00aa')).toBeGreaterThan(100);
  expect(await page.locator('canvas').getAttribute('width')).toBe('418');
  const from = await drag(page, BALL, 20, 40);
  await expectAt(page, BALL, { x: from.x + 20, y: from.y + 40 });
});

test.each([
  ['a table cell', '<table><tr><td>Notes</td><td id="root"></td></tr></table>'],
  ['a flex row', '<div style="display:flex"><p>Notes</p><div id="root"></div></div>'],
  ['a float', '<div id="root" style="float:right"></div>'],
])('a figure in %s has a width, keeps it, and gives way to a narrow window', async (_, body) => {
  const page = await mount('BallArcScene', {}, { body });
  const before = await boxOf(page, '.carom-frame');
  expect(before.width).toBeGreaterThan(400);
  await drag(page, 'balls.0.velocity', -300, 80);
  await frames(page, 20);
  expect(await boxOf(page, '.carom-frame')).toEqual(before);

  await page.setViewportSize({ width: 360, height: 640 });
  await frames(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test.each([
  ['SweptBalls', {}],
  ['BallArcScene', { locale: 'zh' }],
  ['BallArcScene', { defaultStep: 'obstacles.0.outer.range' }],
] as const)(
  'at 360 px nothing of %s %j sticks out, and handles are full size',
  async (name, props) => {
    const page = await mount(name, props, { ...PHONE, body: '<div id="root"></div>' });
    await handle(page, BALL).focus();
    const overhang = await page
      .locator('.carom')
      .evaluate((figure) =>
        Array.from(
          figure.querySelectorAll('*'),
          (part) => part.getBoundingClientRect().right - figure.getBoundingClientRect().right,
        ),
      );
    expect(Math.max(...overhang)).toBeLessThanOrEqual(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    for (const each of await page.locator('[data-handle]').all()) {
      expect((await each.boundingBox())?.width).toBeCloseTo(24, 2);
    }
  },
);

test('the canvas stays sharp when the zoom changes', async () => {
  const page = await mount('BallArcScene');
  const before = await countPixels(page, BLUE);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 700,
    height: 600,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await expect.poll(() => page.locator('canvas').getAttribute('width')).toBe('1196');
  expect(await countPixels(page, BLUE)).toBeGreaterThan(before * 3);
});

test('the keys that a figure uses do not reach a slide deck, and the others do', async () => {
  const page = await mount('BallArcScene', { panZoom: true });
  await page.evaluate(() => {
    for (const deck of [
      document,
      document.getElementById('root'),
      document.querySelector('.carom'),
    ]) {
      deck?.addEventListener(
        'keydown',
        (event) => (document.title += ` ${(event as KeyboardEvent).key}`),
      );
    }
  });
  await handle(page, BALL).focus();
  for (const key of ['ArrowRight', 'ArrowDown', 'Enter', '8', 'ArrowLeft', 'Escape'])
    await page.keyboard.press(key);
  await page.getByRole('slider', { name: 'Time t' }).press('ArrowRight');
  await page.getByRole('application').press('ArrowRight');
  await page.getByRole('checkbox', { name: 'Bounce' }).press(' ');
  await page.getByRole('button', { name: 'Step through' }).press(' ');
  expect(await page.title()).toBe('Test');
  await handle(page, BALL).press('Escape');
  expect(await page.title()).toBe('Test Escape Escape Escape');
});

test('under StrictMode there is one canvas, and each change is told once', async () => {
  const page = await mount('BallArcScene');
  await handle(page, BALL).press('ArrowRight');
  expect(await heard(page)).toMatchObject({ changes: { length: 1 }, commits: { length: 1 } });
  expect(await page.evaluate(() => carom.Konva.stages.length)).toBe(1);
  expect(await page.locator('[data-handle]').count()).toBe(7);
});

test('a handle stays put when the parent rejects every change', async () => {
  const page = await mount('BallArcScene', { value: BALL_ARC_SCENE });
  const from = await pull(page, BALL, 60, 90);
  await expectAt(page, BALL, from);
  await page.mouse.up();
  await expectAt(page, BALL, from);
  expect((await heard(page)).changes).not.toHaveLength(0);
  expect(await status(page)).toContain('t = 0.427');

  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  expect((await heard(page)).changes.at(-1)?.balls[0]?.center).toEqual({ x: 71, y: 40 });
});

test('a handle stops where the parent clamps it, and comes back with the pointer', async () => {
  const page = await mount('Clamping', { maxX: 80 });
  const from = await pull(page, BALL, 200, 0);
  expect(await handle(page, BALL).getAttribute('aria-valuenow')).toBe('80');
  await page.mouse.move(from.x - 20, from.y);
  await expectAt(page, BALL, { x: from.x - 20, y: from.y });
});

test('twenty figures do nothing while idle, and a drag in one draws no other', async () => {
  const page = await visit();
  const work = await page.evaluateHandle(() => {
    const log = { scheduled: 0, changed: 0, drawn: new Set() };
    const frame = requestAnimationFrame.bind(window);
    for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval'] as const) {
      const real = Reflect.get(window, name) as (...given: unknown[]) => number;
      const counting = (callback: () => void, delay: number) =>
        real(() => {
          log.scheduled++;
          callback();
        }, delay);
      Object.assign(window, { [name]: counting });
    }
    const { prototype } = CanvasRenderingContext2D;
    const clear = Reflect.get(prototype, 'clearRect');
    prototype.clearRect = function (...area) {
      if (this.canvas.isConnected) log.drawn.add(this.canvas);
      clear.apply(this, area);
    };
    new MutationObserver(() => log.changed++).observe(document, {
      subtree: true,
      attributes: true,
      childList: true,
    });
    return async (count: number) => {
      while (count-- > 0) await new Promise(frame);
      const seen = { ...log, drawn: log.drawn.size };
      Object.assign(log, { scheduled: 0, changed: 0, drawn: new Set() });
      return seen;
    };
  });
  const workWithin = (count: number) => work.evaluate((watch, given) => watch(given), count);
  await render(page, 'Twenty');
  expect((await workWithin(20)).drawn).toBe(20);
  expect(await workWithin(40)).toEqual({ scheduled: 0, changed: 0, drawn: 0 });
  // One sheet for each feature, however many figures use it.
  expect(await page.evaluate(() => document.adoptedStyleSheets.length)).toBe(3);

  await handle(page, BALL).first().press('ArrowDown');
  expect((await workWithin(5)).drawn).toBe(1);
});

test('unmounting, even in mid-drag, leaves nothing behind', async () => {
  const page = await visit();
  const session = await page.context().newCDPSession(page);
  const leftovers = async () => {
    await frames(page);
    const listeners = [];
    for (const expression of ['window', 'document']) {
      const { result } = await session.send('Runtime.evaluate', { expression });
      const found = await session.send('DOMDebugger.getEventListeners', {
        objectId: result.objectId ?? '',
      });
      listeners.push(found.listeners.map(({ type }) => type).sort());
    }
    const rest = await page.evaluate(() => ({
      elements: document.querySelectorAll('*').length,
      sheets: document.adoptedStyleSheets.length,
      stages: carom.Konva.stages.length,
    }));
    return { listeners, ...rest };
  };
  // React, Konva and the test's own tools each set up a few listeners once and for all.
  await render(page, 'FirstSweep');
  await drag(page, 'Motion', 5, 5);
  await page.evaluate(() => carom.unmount());
  const before = await leftovers();
  expect(before).toMatchObject({ sheets: 0, stages: 0 });

  await render(page, 'BallArcScene', { panZoom: true });
  await pull(page, BALL, 30, 30);
  expect(await leftovers()).not.toEqual(before);
  await page.evaluate(() => carom.unmount());
  await page.mouse.up();
  expect(await leftovers()).toEqual(before);
  expect(await page.locator('#root').innerHTML()).toBe('');
});

test.each([
  [{ value: { ...BALL_ARC_SCENE, obstacles: [{ kind: 'blob' }] } }, /obstacles\.0\.kind.*blob/],
  [
    { value: { ...BALL_ARC_SCENE, balls: [{ ...BALL_ARC_SCENE.balls[0], radius: NaN }] } },
    /balls\.0\.radius.*NaN/,
  ],
  [{ value: null }, /null/],
  [{ step: 'nonsense' }, /step must be.*"nonsense"/],
  [{ view: { x: 0, y: 0, width: 0, height: 1 } }, /view\.width.*0/],
])('bad props %# show their error in the figure, which recovers', async (props, message) => {
  const page = await mount('BallArcScene', props);
  expect(await page.getByRole('alert').textContent()).toMatch(message);
  expect(await page.locator('[data-handle]').count()).toBe(0);
  await render(page, 'BallArcScene', { value: BALL_ARC_SCENE });
  await expect.poll(() => countPixels(page, BLUE)).toBeGreaterThan(100);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a mark with a bad number shows its error in the figure, which recovers', async () => {
  const page = await mount('OneBall', { radius: 'NaN' });
  expect(await page.getByRole('alert').textContent()).toContain(
    'Ball.radius must be a finite number, but is NaN',
  );
  await render(page, 'OneBall', { radius: '5' });
  await expect.poll(() => countPixels(page, '#d55e00')).toBeGreaterThan(100);
  expect(await page.getByRole('alert').count()).toBe(0);
  // React reports every error that a boundary catches.
  expect(takeComplaints().join()).toContain('Ball.radius');
});

test('a figure works in a shadow root under a strict content security policy', async () => {
  const headers = {
    'Content-Security-Policy': "default-src 'none'; script-src 'self'; img-src data:",
  };
  const page = await visit({ body: '<div id="host"></div>', headers });
  await page.evaluate(() => {
    const container = document.createElement('div');
    document.getElementById('host')?.attachShadow({ mode: 'open' }).append(container);
    carom.render('BallArcScene', {}, container);
  });
  await expect.poll(() => countPixels(page, BLUE)).toBeGreaterThan(100);
  const from = await drag(page, BALL, 20, 40);
  await expectAt(page, BALL, { x: from.x + 20, y: from.y + 40 });
  await page.keyboard.type('90\n');
  expect(await handle(page, BALL).getAttribute('aria-valuenow')).toBe('90');
  expect(await page.evaluate(() => document.adoptedStyleSheets.length)).toBe(0);
});
