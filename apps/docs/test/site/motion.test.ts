import type { Locator } from 'playwright';
import { expect, test } from 'vitest';
import { awake, centerOf, visit } from './visit.ts';

const press = (within: Locator, name: string) =>
  within.getByRole('button', { name, exact: true }).click();
const pictureOf = (within: Locator) =>
  within
    .locator('canvas')
    .evaluateAll((all: HTMLCanvasElement[]) => all.map((canvas) => canvas.toDataURL()).join());

test('a lesson opens moving, and its figures and its challenge can be played', async () => {
  const page = await awake(await visit('lessons/fast-balls.html'));
  const opening = page.locator('.opening');
  await expect
    .poll(async () => Number(await opening.locator('input[type=range]').inputValue()))
    .toBeGreaterThan(1);
  const link = () => opening.getByRole('link').getAttribute('href');
  const before = await link();
  const { x, y } = await centerOf(opening.locator('[data-handle="obstacles.0.center"]'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 40, { steps: 2 });
  await page.mouse.up();
  await expect.poll(link).not.toBe(before);
  await press(opening, 'Pause');

  const task = page.locator('.task').nth(2);
  await task.locator('[data-handle]').focus();
  await task.locator('[data-handle]').blur();
  await press(task, 'Play');
  const pictures = new Set<string>();
  await expect.poll(async () => pictures.add(await pictureOf(task)).size).toBeGreaterThan(2);

  const challenge = page.locator('.challenge');
  const status = () => challenge.getByRole('status').textContent();
  await press(challenge, 'Play');
  await expect.poll(status).toContain('Not this time');
  await press(challenge, 'Show me');
  expect(await challenge.locator('[data-reached=true]').count()).toBe(0);
  await press(challenge, 'Play');
  await expect.poll(status).toContain('You did it');
  expect(await challenge.locator('[data-reached=true]').count()).toBe(1);

  expect(await page.locator('.lesson pre').isVisible()).toBe(false);
  await page.getByText('Show the code').click();
  expect(await page.locator('.lesson pre').isVisible()).toBe(true);
});

test('on a phone, a rough drag sets the exact speed that a challenge wants, and shows it', async () => {
  const page = await awake(
    await visit('lessons/moving-walls.html', { viewport: { width: 360, height: 740 } }),
  );
  const challenge = page.locator('.challenge');
  const status = () => challenge.getByRole('status').textContent();
  const handle = challenge.locator('[data-handle]');
  await handle.scrollIntoViewIfNeeded();
  const { x, y } = await centerOf(handle);
  await page.mouse.move(x, y);
  await page.mouse.down();
  // Two squares are 22 pixels here, so this is a miss of 4 along and 9 across.
  await page.mouse.move(x + 26, y + 9, { steps: 3 });
  await page.mouse.up();
  await expect.poll(status).toContain('= (60, 0) px/s');
  await press(challenge, 'Play');
  await expect.poll(status, { timeout: 30_000 }).toContain('You did it');
});

test('with reduced motion nothing moves until the reader asks', async () => {
  const page = await awake(await visit('lessons/bouncing.html', { reducedMotion: 'reduce' }));
  const opening = page.locator('.opening');
  const time = opening.locator('input[type=range]');
  await opening.locator('[data-handle]').first().waitFor();
  await page.evaluate(async () => {
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
  });
  expect(await time.inputValue()).toBe('0');
  // The text names balls by colour, so the dot that hides a small one has that colour too.
  const dots = await opening
    .locator('[data-handle^="balls."][data-handle$=".center"]')
    .evaluateAll((all) => all.map((dot) => getComputedStyle(dot).color));
  expect(new Set(dots).size).toBe(2);
  await press(opening, 'Play');
  await expect.poll(() => time.inputValue()).not.toBe('0');
});
