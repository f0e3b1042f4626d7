import type { Locator, Page } from 'playwright';
import { expect, test } from 'vitest';
import { SOLUTIONS } from '../all-solutions.ts';
import { BALL, type Point } from '../solutions.ts';
import { awake, centerOf, visit } from './visit.ts';

async function taskOn(page: Page, index: number) {
  const task = page.locator('.task').nth(index);
  await task.locator('.carom-frame').evaluate((frame) => frame.scrollIntoView({ block: 'center' }));
  await task.locator('[data-handle]').first().waitFor();
  const handle = (name: string): Locator => task.locator(`[data-handle="${name}"]`);
  return {
    task,
    handle,
    status: () => task.getByRole('status').textContent(),
    unmet: () => task.locator('[data-reached=false]').allTextContents(),
    /** Drags a handle through points given as fractions of the picture. */
    drag: async (name: string, way: Point[], steps = 3) => {
      const from = await centerOf(handle(name));
      const box = await task.locator('.carom-frame').boundingBox();
      if (!box) throw new Error('The figure has no picture');
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      for (const [x, y] of way) {
        await page.mouse.move(box.x + x * box.width, box.y + y * box.height, { steps });
      }
      await page.mouse.up();
    },
  };
}

test.each(Object.entries(SOLUTIONS))(
  'every goal of %s can be met by dragging',
  async (name, { figures: solutions }) => {
    const page = await awake(await visit(`lessons/${name}`));
    expect(await page.locator('.lesson > .task').count()).toBe(solutions.length);
    for (const [index, [ending, ...drags]] of solutions.entries()) {
      const { task, status, unmet, drag } = await taskOn(page, index);
      const opening = { status: await status(), unmet: await unmet() };
      expect(await task.locator('[data-reached=true]').count()).toBe(0);
      for (const [handle, ...way] of drags) await drag(handle, way);
      await expect.poll(unmet).toEqual([]);
      await expect.poll(status).toMatch(ending);

      await task.getByRole('button', { name: 'Reset', exact: true }).click();
      await expect
        .poll(async () => ({ status: await status(), unmet: await unmet() }))
        .toEqual(opening);
    }
  },
);

const CORNERS_AND_BACK: Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
  [0.5, 0.5],
];

test.each(Object.keys(SOLUTIONS))('no corner of a figure in %s breaks it', async (name) => {
  const page = await awake(await visit(`zh/lessons/${name}`));
  for (let index = 0; index < (await page.locator('.task').count()); index++) {
    const { task, drag } = await taskOn(page, index);
    const names = await task
      .locator('[data-handle]')
      .evaluateAll((all) => all.map((each) => each.dataset.handle ?? ''));
    for (const handle of names.slice(0, 3)) {
      await drag(handle, CORNERS_AND_BACK, 1);
      expect(await task.textContent()).not.toMatch(/NaN|undefined|Infinity/);
      expect(await task.getByRole('alert').count()).toBe(0);
    }
  }
});

test('a goal that needs an exact place can be met by keyboard, in Chinese', async () => {
  const page = await awake(await visit('zh/lessons/ball-against-arc'));
  const { handle, status } = await taskOn(page, 3);
  const heard: (string | null)[] = [];
  for (let presses = 0; presses < 14; presses++) {
    await handle(BALL).press('ArrowDown');
    heard.push(await status());
  }
  expect(heard).toContainEqual(expect.stringContaining('同时碰到圆弧的两个端点'));
});
