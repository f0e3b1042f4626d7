import { vec } from '@carom/core';
import { BALL_ARC_SCENE } from '@carom/react';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import {
  countPixels,
  drag,
  expectAt,
  frames,
  handle,
  heard,
  mount,
  placeOf,
  render,
  status,
} from './harness/visit.ts';

const [BALL, ARC] = ['balls.0.center', 'obstacles.0.center'];
const UNFRAMED = { version: 1, balls: BALL_ARC_SCENE.balls, obstacles: BALL_ARC_SCENE.obstacles };
const apart = async (page: Page) =>
  vec.distance(await placeOf(page, BALL), await placeOf(page, ARC));

test('a fitted view holds still under the reader’s hand', async () => {
  const page = await mount('BallArcScene', { defaultValue: UNFRAMED });
  const arc = await placeOf(page, ARC);
  const from = await drag(page, BALL, 300, 200);
  await handle(page, BALL).press('Shift+ArrowRight');
  await handle(page, BALL).press('Shift+ArrowLeft');
  await frames(page);
  await expectAt(page, BALL, { x: from.x + 300, y: from.y + 200 });
  await expectAt(page, ARC, arc);
});

test.each([1e-6, 1e6])('a fitted view follows a new scene %d times the size', async (factor) => {
  const page = await mount('BallArcScene', { value: UNFRAMED });
  const before = await placeOf(page, BALL);
  const value: unknown = JSON.parse(JSON.stringify(UNFRAMED), (key, part: number) =>
    ['x', 'y', 'radius'].includes(key) ? part * factor : part,
  );
  await render(page, 'BallArcScene', { value });
  await frames(page);
  await expectAt(page, BALL, before);
  await drag(page, BALL, 30, 0);
  expect(((await heard(page)).commits[0]?.balls[0]?.center.x ?? 0) / factor).toBeCloseTo(82, 0);
});

test('a mark that follows the view does not make a fitted view run away', async () => {
  const page = await mount('FollowsTheView');
  expect(await status(page)).toBe('Alive');
  expect(await countPixels(page, '#0072b2')).toBeGreaterThan(500);
});

test('the reader can pan and zoom by mouse, buttons and keys, and go back', async () => {
  const page = await mount('BallArcScene', { panZoom: true });
  const [home, distance] = [await placeOf(page, ARC), await apart(page)];
  await page.mouse.move(60, 300);
  await page.mouse.down();
  await page.mouse.move(100, 320, { steps: 4 });
  await page.mouse.up();
  await expectAt(page, ARC, { x: home.x + 40, y: home.y + 20 });
  await page.getByRole('application').press('ArrowRight');
  await expectAt(page, ARC, { x: home.x + 16, y: home.y + 20 });
  await page.getByRole('button', { name: 'Zoom out' }).click();
  expect(await apart(page)).toBeCloseTo(distance / 1.5, 0);
  await page.getByRole('button', { name: 'Reset the view' }).click();
  await expectAt(page, ARC, home);

  await page.mouse.move(home.x, home.y);
  await page.mouse.wheel(0, 100);
  expect(await apart(page)).toBeCloseTo(distance, 0);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, 100);
  await expect.poll(() => apart(page)).toBeLessThan(distance * 0.9);
  await expectAt(page, ARC, home);
  expect((await heard(page)).changes).toEqual([]);
});

test('two fingers zoom', async () => {
  const page = await mount('BallArcScene', { panZoom: true }, { hasTouch: true });
  const distance = await apart(page);
  const session = await page.context().newCDPSession(page);
  const fingers = (spread: number) => [-1, 1].map((side) => ({ x: 150 + side * spread, y: 260 }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(80) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(40) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(() => apart(page)).toBeCloseTo(distance / 2, 0);
});

test('the canvas follows the page’s colour scheme and its variables', async () => {
  const page = await mount('BallArcScene', {}, { colorScheme: 'dark' });
  expect(await countPixels(page, '#0072b2')).toBeGreaterThan(100);
  await page.evaluate(() => (document.documentElement.style.colorScheme = 'light dark'));
  await expect.poll(() => countPixels(page, '#56b4e9')).toBeGreaterThan(100);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(() => countPixels(page, '#0072b2')).toBeGreaterThan(100);
  await page.addStyleTag({
    content: '*{transition:none!important} main{--carom-obstacle:#123456}',
  });
  await expect.poll(() => countPixels(page, '#123456')).toBeGreaterThan(100);
});

test('with forced colours the canvas uses the system’s', async () => {
  const page = await mount('BallArcScene');
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await expect.poll(() => countPixels(page, '#ffff00')).toBeGreaterThan(100);
  expect(await countPixels(page, '#0072b2')).toBe(0);
});

test('with reduced motion a putt ends at once, and handles do not animate', async () => {
  const page = await mount('MiniGolf', {}, { reducedMotion: 'reduce' });
  const duration = await handle(page, 'Aim and strength').evaluate(
    (own) => getComputedStyle(own, '::before').transitionDuration,
  );
  expect(duration).toBe('0s');
  await page.getByRole('button', { name: 'Putt' }).click();
  expect(await status(page)).toContain('Stroke 2.');
});

test('an author’s Konva nodes are drawn in the scene’s coordinates, with their context', async () => {
  const page = await mount('KonvaNodes');
  await drag(page, 'Star', -90, 30);
  const star = await page.evaluate(() => {
    const [stage] = carom.Konva.stages;
    const node = stage?.findOne('Star');
    const { x = 0, y = 0 } = node?.absolutePosition() ?? {};
    const box = stage?.container().getBoundingClientRect() ?? { x, y };
    return { x: box.x + x, y: box.y + y, points: Number(node?.getAttr('numPoints')) };
  });
  expect(star.points).toBe(7);
  await expectAt(page, 'Star', star);
  expect(await countPixels(page, '#8f6200')).toBeGreaterThan(500);
});
