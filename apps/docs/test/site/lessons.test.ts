import type { Locator, Page } from 'playwright';
import { expect, test } from 'vitest';
import { awake, centerOf, visit } from './visit.ts';

type Point = readonly [x: number, y: number];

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
    drag: async (name: string, ...way: Point[]) => {
      const from = await centerOf(handle(name));
      const box = await task.locator('.carom-frame').boundingBox();
      if (!box) throw new Error('The figure has no picture');
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      for (const [x, y] of way) {
        await page.mouse.move(box.x + x * box.width, box.y + y * box.height, { steps: 3 });
      }
      await page.mouse.up();
    },
  };
}

const BALL = 'balls.0.center';
const MOVE = 'balls.0.velocity';
const PEG = 'obstacles.0.center';

// For each figure in turn: the drags that meet its goals, and how its status then ends.
const SOLUTIONS: Record<string, [status: RegExp, ...drags: [string, ...Point[]][]][]> = {
  'fast-balls': [
    [/straight through/, [MOVE, [0.287, 0.5]]],
    [/^Touching.* 56 apart/, [BALL, [0.48, 0.35], [0.6, 0.35], [0.6, 0.65], [0.46, 0.65]]],
    [/gap is 36, the shortest/, ['point', [0.64, 0.37]]],
    [/36 = 36 = R \+ r/, [PEG, [0.5, 0.6], [0.5, 0.71]]],
    [/48 back from p₂/, ['point', [0.296, 0.433]]],
    [/behind the ball/, [PEG, [0.9, 0.5], [0.15, 0.5]]],
    [/^Miss/, [MOVE, [0.19, 0.72], [0.44, 0.15], [0.2, 0.25]]],
  ],
  'ball-against-arc': [
    [
      /start of the arc/,
      [
        BALL,
        [0.36, 0.6],
        [0.2, 0.1],
        [0.348, 0.08],
        [0.348, 0.25],
        [0.5, 0.1],
        [0.52, 0.8],
        [0.55, 0.1],
        [0.686, 0.08],
        [0.686, 0.24],
      ],
    ],
    [/does not fit/, ['balls.0.radius', [0.4, 0.97]]],
    [/= 0: q is on the chord’s line/, ['contact', [0.5, 0.87], [0.72, 0.532]]],
    [/both ends/, [BALL, [0.1, 0.57], [0.1, 0.505]]],
    [
      /outside of the arc/,
      [MOVE, [0.2, 0.63], [0.5, 0.15]],
      [BALL, [0.5, 0.05]],
      [MOVE, [0.47, 0.6]],
    ],
  ],
};

test.each(Object.entries(SOLUTIONS))(
  'every goal of %s can be met by dragging',
  async (name, solutions) => {
    const page = await awake(await visit(`lessons/${name}`));
    expect(await page.locator('.task').count()).toBe(solutions.length);
    for (const [index, [ending, ...drags]] of solutions.entries()) {
      const { task, status, unmet, drag } = await taskOn(page, index);
      const opening = { status: await status(), unmet: await unmet() };
      expect(await task.locator('[data-reached=true]').count()).toBe(0);
      for (const [handle, ...way] of drags) await drag(handle, ...way);
      await expect.poll(unmet).toEqual([]);
      await expect.poll(status).toMatch(ending);

      await task.getByRole('button', { name: 'Reset', exact: true }).click();
      await expect
        .poll(async () => ({ status: await status(), unmet: await unmet() }))
        .toEqual(opening);
    }
  },
);

test.each(Object.keys(SOLUTIONS))('no corner of a figure in %s breaks it', async (name) => {
  const page = await awake(await visit(`zh/lessons/${name}`));
  for (let index = 0; index < (await page.locator('.task').count()); index++) {
    const { task, drag } = await taskOn(page, index);
    const names = await task
      .locator('[data-handle]')
      .evaluateAll((all) => all.map((each) => each.dataset.handle ?? ''));
    for (const handle of names.slice(0, 3)) {
      await drag(handle, [0, 0], [1, 1], [0.5, 0.5]);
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
