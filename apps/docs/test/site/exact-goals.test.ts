import { expect, test } from 'vitest';
import { BALL, MOVE } from '../solutions.ts';
import { awake, visit } from './visit.ts';

type Presses = [key: string, count: number];

// Goals that need an exact place, where an arrow key could step over the answer.
const WAYS: Record<string, [task: number, handle: string, ...Presses[]][]> = {
  'two-moving-balls': [
    [1, 'balls.1.velocity', ['Up', 14], ['Left', 10]],
    [2, MOVE, ['Left', 42]],
    [3, 'balls.1.center', ['Down', 70]],
  ],
  walls: [
    [1, BALL, ['Down', 40]],
    [2, MOVE, ['Left', 15], ['Down', 7], ['Up', 45]],
    [4, BALL, ['Down', 20]],
  ],
  arcs: [[0, 'angle', ['Right', 32]]],
  'ball-against-arc': [[2, 'point', ['Right', 45]]],
};

test.each(Object.entries(WAYS))(
  'the exact goals of %s can be met by keyboard',
  async (name, ways) => {
    const page = await awake(await visit(`lessons/${name}`));
    for (const [index, handle, ...presses] of ways) {
      const task = page.locator('.task').nth(index);
      await task.scrollIntoViewIfNeeded();
      await task.locator(`[data-handle="${handle}"]`).focus();
      for (const [key, count] of presses) {
        for (let press = 0; press < count; press++) await page.keyboard.press(`Arrow${key}`);
      }
      await expect.poll(() => task.locator('[data-reached=false]').allTextContents()).toEqual([]);
    }
  },
);
