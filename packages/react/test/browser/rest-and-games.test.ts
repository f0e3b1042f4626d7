import type { Scene } from '@carom/core';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { ball, peg, walls } from '../../src/simulation/scenes/parts.ts';
import {
  boxOf,
  countPixels,
  drag,
  frames,
  handle,
  heard,
  isIdle,
  mount,
  render,
  status,
} from './harness/visit.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const expectStatus = (page: Page, text: string) => expect.poll(() => status(page)).toBe(text);
const commits = (page: Page) => page.evaluate(() => Number(document.body.dataset.commits));

// The first ball drops into the pocket. The second slides 50: to the cushion and back.
const TABLE: Scene = {
  version: 2,
  view: { x: -20, y: -20, width: 120, height: 100 },
  units: { length: 'cm', mass: 'g' },
  table: { sliding: 100 },
  balls: [
    ball([0, 0], 5, [100, 0]),
    ball([0, 30], 5, [100, 0]),
    { ...ball([0, 60], 5), id: 'spare' },
  ],
  obstacles: [
    { ...peg([20, 0], 5), sensor: 'absorb' },
    ...walls([35, 20], [35, 40]).map((wall) => ({ ...wall, label: 'the cushion' })),
  ],
};

test('a run stops when all is at rest, and its balls keep their names when one is absorbed', async () => {
  const page = await mount('Simulation', { value: TABLE, show: { plots: true, trails: true } });
  await press(page, 'Next impact');
  await expectStatus(page, 'Impact at 0.3675 s: ball 2 meets the cushion. Absorbed: 1 of 3.');
  await press(page, 'Play');
  await expectStatus(page, 'At rest since 1.00 s, after 1 impact. Absorbed: 1 of 3.');
  expect(await isIdle(page)).toBe(true);
  expect(await page.getByText('Momentum (g·cm/s)').count()).toBe(1);
  const spare = handle(page, 'balls.1.center');
  expect(await spare.getAttribute('aria-label')).toBe('Centre of spare');
  expect(await spare.getAttribute('aria-valuetext')).toMatch(/^x 0\s?cm, y 60\s?cm$/);

  // A new label is no new run.
  const balls = TABLE.balls.map((one, index) => (index === 1 ? { ...one, label: 'red' } : one));
  await render(page, 'Simulation', { value: { ...TABLE, balls } });
  await expect
    .poll(() => handle(page, 'balls.0.center').getAttribute('aria-label'))
    .toBe('Centre of red');
  expect(await status(page)).toMatch(/^At rest/);

  // Play begins again.
  await press(page, 'Play');
  await expect.poll(() => status(page)).toMatch(/^Running/);
  await expect.poll(() => status(page)).toMatch(/^At rest since 1.00 s/);

  await drag(page, 'balls.1.center', 20, 0);
  const [edited] = (await heard(page)).commits;
  expect(edited).toMatchObject({ units: TABLE.units, table: TABLE.table });
  expect(edited?.balls.map(({ id, label }) => id ?? label)).toEqual(['red', 'spare']);
});

test('a game is played and drawn with no render a frame, and sleeps at rest', async () => {
  const page = await mount('Putting');
  await page.locator('canvas').first().waitFor();
  const { x, y, width, height } = await boxOf(page, '.carom-frame');
  const click = (share: number) => page.mouse.click(x + width * share, y + height / 2);
  const red = () => countPixels(page, '#d55e00');
  expect(await isIdle(page)).toBe(true);
  expect(await red()).toBeGreaterThan(0);

  const before = await commits(page);
  await click(0.4);
  await expectStatus(page, 'Rolling…');
  await expectStatus(page, 'Click to putt.');
  expect((await commits(page)) - before).toBeLessThan(10);
  expect(await isIdle(page)).toBe(true);

  await click(0.9);
  // Off-screen it sleeps in mid-roll, and goes on when it is back.
  const shift = (top: string) =>
    page.locator('#root').evaluate((root, margin) => (root.style.marginTop = margin), top);
  await shift('5000px');
  await expect.poll(() => isIdle(page)).toBe(true);
  expect(await status(page)).toBe('Rolling…');
  await shift('0');
  await expectStatus(page, 'In the hole!');
  await frames(page, 30);
  expect([await status(page), await red()]).toEqual(['In the hole!', 0]);
  await press(page, 'Start again');
  await expect.poll(red).toBeGreaterThan(0);
});
