import { vec } from '@carom/core';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { countPixels, drag, frames, heard, mount, placeOf, render } from './harness/visit.ts';

const picture = async (page: Page) => {
  await frames(page);
  return page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
};

test('the keyboard walks through every step without losing its place', async () => {
  const page = await mount('BallArcScene');
  await page.getByRole('button', { name: 'Step through' }).focus();
  for (let press = 0; press < 17; press++) await page.keyboard.press('Enter');
  expect(await page.getByText('Step 16 of 16').isVisible()).toBe(true);
  await page.getByRole('button', { name: 'Done' }).press('Enter');
  expect((await heard(page)).steps).toEqual([...Array(16).keys(), null]);
  expect(await page.evaluate(() => document.activeElement?.textContent)).toBe('Step through');
});

test('a controlled step moves only when its parent says so', async () => {
  const page = await mount('BallArcScene', { step: 2 });
  await page.getByRole('button', { name: 'Next' }).click();
  expect((await heard(page)).steps).toEqual([3]);
  expect(await page.getByText('Step 3 of 16').isVisible()).toBe(true);
});

test('a term and its mark share a colour, and each lights the other', async () => {
  const page = await mount('BallArcScene', { defaultStep: 'obstacles.0.offset' });
  const term = page.getByRole('button', { name: '𝒉' });
  expect(await term.evaluate((own) => getComputedStyle(own).color)).toBe('rgb(163, 48, 127)');
  expect(await countPixels(page, '#a3307f')).toBeGreaterThan(10);

  const plain = await picture(page);
  await term.hover();
  const lit = await picture(page);
  expect(lit).not.toBe(plain);
  await page.mouse.move(0, 0);
  expect(await picture(page)).toBe(plain);
  await term.focus();
  expect(await picture(page)).toBe(lit);
  await term.blur();

  const onVc = vec.lerp(
    await placeOf(page, 'balls.0.center'),
    await placeOf(page, 'obstacles.0.center'),
    0.7,
  );
  await page.mouse.move(onVc.x, onVc.y);
  await expect.poll(() => page.locator('button[data-lit]').allTextContents()).toEqual(['𝒅']);
});

test('dragging works during a step, and its numbers follow', async () => {
  const page = await mount('BallArcScene', { defaultStep: 'obstacles.0.outer.compare' });
  expect(await page.locator('.carom-formula').textContent()).toContain('11.7 < 40');
  await drag(page, 'obstacles.0.center', -40, 100);
  expect(await page.locator('.carom-formula').textContent()).toMatch(/\d > 40/);
  expect(await page.getByText('No hit here: the path passes too far off.').isVisible()).toBe(true);
});

test('the scrubber moves the ball, and stops at the hit on its way', async () => {
  const page = await mount('BallArcScene');
  const scrubber = page.getByRole('slider', { name: 'Time t along the move' });
  const before = await picture(page);
  for (let press = 0; press < 5; press++) await scrubber.press('Shift+ArrowRight');
  expect(await scrubber.getAttribute('aria-valuetext')).toBe('0.427, first contact');
  expect(await picture(page)).not.toBe(before);
  await scrubber.press('ArrowRight');
  expect(await scrubber.getAttribute('aria-valuetext')).toBe('0.440');
  await scrubber.press('Home');
  expect(await picture(page)).toBe(before);
});

test('a reader’s switch holds until the author changes that part', async () => {
  const page = await mount('SweptBalls', { show: {} });
  const bounce = page.getByRole('checkbox', { name: 'Bounce' });
  await bounce.check();
  await render(page, 'SweptBalls', { show: { band: false } });
  expect(await bounce.isChecked()).toBe(true);
  await render(page, 'SweptBalls', { show: { bounce: false } });
  expect(await bounce.isChecked()).toBe(false);
});
