import { arcGeometry, decodeScene } from '@carom/core';
import { expect, test } from 'vitest';
import { EXHIBITS } from '../../src/bugs/exhibits/index.ts';
import { asKind, shapeOf } from '../../src/bugs/exhibits/outcome.ts';
import { awake, centerOf, visit } from './visit.ts';

test('every exhibit opens on its bug, links to its scene, and can be made to hide it', async () => {
  const page = await awake(await visit('bugs.html'));
  for (const [name, { scene }] of Object.entries(EXHIBITS)) {
    const bug = page.locator(`[data-bug="${name}"]`);
    const verdict = () => bug.locator('.bug-verdict').textContent();
    expect(await verdict()).toMatch(/^They disagree/);
    expect(await bug.locator('del, ins').count()).toBeGreaterThan(0);
    const link = await bug.getByRole('link', { name: 'Playground' }).getAttribute('href');
    expect(decodeScene(link?.split('#')[1] ?? '')).toMatchObject(scene);
    await bug.getByRole('button', { name: 'Show me' }).click();
    await expect.poll(verdict).toMatch(/^They agree/);
  }
});

test('a key or a drag in either picture changes both', async () => {
  const page = await awake(await visit('bugs.html'));
  const tangent = page.locator('[data-bug=tangent]');
  const results = () => tangent.getByRole('status').allTextContents();
  const ball = (side: string) =>
    tangent.locator(`[data-side=${side}] [data-handle="balls.0.center"]`);
  await tangent.scrollIntoViewIfNeeded();
  await ball('solver').press('ArrowUp');
  await expect.poll(() => tangent.locator('.bug-verdict').textContent()).toMatch(/^They agree/);
  await ball('faulty').press('ArrowDown');
  await expect.poll(results).toEqual(['No hit.', 'A hit at t = 0.']);

  const { x, y } = await centerOf(ball('faulty'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 40, { steps: 3 });
  await page.mouse.up();
  await expect
    .poll(results)
    .toEqual([1, 2].map(() => expect.stringMatching(/^A hit at t = 0\.\d/)));
});

test('the ring opens a little whichever way its handle goes', async () => {
  const page = await awake(await visit('bugs.html'));
  const bug = page.locator('[data-bug=chord]');
  const handle = bug.locator('[data-side=faulty] [data-handle="obstacles.0.endDeg"]');
  const span = async () => {
    const link = await bug.getByRole('link', { name: 'Playground' }).getAttribute('href');
    return arcGeometry(asKind('arc', shapeOf(decodeScene(link ?? '')))).spanDeg;
  };
  await bug.scrollIntoViewIfNeeded();
  await handle.press('ArrowRight');
  await expect.poll(span).toBe(359);
  await handle.press('ArrowLeft');
  await expect.poll(span).toBe(360);
  expect(await bug.locator('.bug-verdict').textContent()).toMatch(/^They disagree/);
  const { x, y } = await centerOf(handle);
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (const side of [1, -1]) {
    await page.mouse.move(x + 25 * side, y, { steps: 3 });
    await expect.poll(async () => Math.sign((await centerOf(handle)).x - x)).toBe(side);
    await expect.poll(async () => Math.abs((await span()) - 340)).toBeLessThan(15);
    expect(await bug.locator('.bug-verdict').textContent()).toMatch(/^They agree/);
  }
});
