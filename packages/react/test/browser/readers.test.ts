import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { BALL_ARC_SCENE } from '../../src/index.ts';
import { boxOf, drag, frames, handle, mount, render, status } from './harness/visit.ts';

const BALL = 'balls.0.center';
const PHONE = { viewport: { width: 360, height: 700 }, body: '<div id="root"></div>' };
const focused = (page: Page) =>
  page.evaluate(() => document.activeElement?.getAttribute('data-handle'));

test('a handle’s numbers cover nothing, and open for a tap or a key but not for a drag', async () => {
  const page = await mount('BallArcScene', {}, PHONE);
  const boxes = page.getByRole('textbox');
  await drag(page, BALL, 20, 10);
  expect(await boxes.count()).toBe(0);

  const before = await boxOf(page, '.carom-frame');
  await handle(page, BALL).click();
  const numbers = await boxOf(page, '.carom-numbers');
  expect(await boxOf(page, '.carom-frame')).toEqual(before);
  expect(numbers.y).toBeGreaterThanOrEqual(before.y + before.height);
  expect((await boxOf(page, '[role=status]')).y).toBeGreaterThanOrEqual(numbers.y + numbers.height);

  // The boxes close under this click, which must still land.
  await page.getByLabel('Bounce').click({ delay: 100 });
  expect(await page.getByLabel('Bounce').isChecked()).toBe(true);
  await expect.poll(() => boxes.count()).toBe(0);

  await drag(page, BALL, -20, 0);
  for (const key of ['6', '5', 'Tab', '4', '5', 'Tab']) await page.keyboard.press(key);
  expect(await handle(page, BALL).getAttribute('aria-valuetext')).toBe('x 65, y 45');
  expect(await focused(page)).toBe('balls.0.velocity');
  for (const key of ['Enter', 'Shift+Tab']) await page.keyboard.press(key);
  expect(await focused(page)).toBe('balls.0.velocity');
});

test('a bad scene is worded in the figure’s language, with its path out of sight', async () => {
  const balls = BALL_ARC_SCENE.balls.map((ball) => ({ ...ball, radius: -5 }));
  const page = await mount('Simulation', { value: { ...BALL_ARC_SCENE, balls }, locale: 'zh' });
  const alert = page.getByRole('alert');
  expect(await alert.innerText()).toMatch(/小球 1：半径必须不小于 0，现在却是 −5。\s*详细信息$/);
  await alert.getByText('详细信息').click();
  expect(await alert.innerText()).toContain('balls.0.radius');
});

test('an exercise says why it cannot read an answer, and a double click keeps its feedback', async () => {
  const page = await mount('Exercise', { unit: 's' });
  const feedback = () => page.locator('.carom-feedback').textContent();
  for (const [typed, said] of [
    ['1200 ms', 'The unit here is “s”, not “ms”.'],
    ['600 × 2', 'Work out “600 × 2”'],
    ['t = 1,200 seconds', 'Right.'],
  ] as const) {
    await page.getByRole('textbox').fill(typed);
    await page.getByRole('button', { name: 'Check' }).dblclick();
    expect(await feedback()).toContain(said);
  }
  await page.getByRole('button', { name: 'Start again' }).click();
  expect(await feedback()).toBe('');

  await render(page, 'Exercise', { answer: 1.2 });
  await page.getByRole('textbox').fill('1,200');
  await page.keyboard.press('Enter');
  expect(await feedback()).toContain('could mark thousands or decimals');
  await render(page, 'Exercise', { answer: 1.2, locale: 'de', messages: { decimalSign: ',' } });
  await page.keyboard.press('Enter');
  expect(await feedback()).toBe('Right.');
});

test('a loop that stops itself gets no further frame', async () => {
  const page = await mount('ThreeFrames');
  await frames(page, 20);
  expect(await status(page)).toBe('3');
});

test('a holed golf ball stays in the cup', async () => {
  const page = await mount('MiniGolf');
  await page.getByRole('slider', { name: 'Aim and strength' }).focus();
  for (const key of ['5', '6', 'Tab', '2', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('button', { name: 'Putt' }).click();
  await expect.poll(() => status(page)).toBe('In the cup in 1!');
  // Longer than another putt would take.
  await frames(page, 180);
  expect(await status(page)).toBe('In the cup in 1!');
});

test('a run without controls can be started and paused', async () => {
  const page = await mount('Simulation', { controls: false });
  await page.getByRole('button', { name: 'Play' }).click();
  await expect.poll(() => status(page)).toMatch(/^Running/);
  await frames(page, 5);
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect.poll(() => status(page)).toMatch(/^Paused/);
  await render(page, 'Simulation', { controls: false, playing: true });
  expect(await page.getByRole('button').count()).toBe(0);
});
