import type { Scene } from '@carom/core';
import { expect, test } from 'vitest';
import { ball, times } from '../../src/simulation/scenes/parts.ts';
import { countPixels, drag, expectAt, frames, handle, heard } from './harness/visit.ts';
import { mount, pull, render } from './harness/visit.ts';

const YARD: Scene = {
  version: 2,
  view: { x: 0, y: 0, width: 300, height: 200 },
  balls: [ball([20, 20], 5, [0, 0])],
  obstacles: [],
  outlines: [
    { kind: 'path', d: 'm50.1 150.3q40-60 80 0', label: 'hill', pivot: { x: 90, y: 150 } },
  ],
};

test('an outline moves whole with its pivot, comes back by Escape, and is locked with the obstacles', async () => {
  const page = await mount('Simulation', { defaultValue: YARD });
  expect(await handle(page, 'outlines.0').getAttribute('aria-label')).toBe('Place of hill');
  await pull(page, 'outlines.0', 33, -21);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect((await heard(page)).changes.at(-1)).toEqual(YARD);

  const from = await drag(page, 'outlines.0', 40, -20);
  await expectAt(page, 'outlines.0', { x: from.x + 40, y: from.y - 20 });
  const [hill] = (await heard(page)).commits.at(-1)?.outlines ?? [];
  expect(hill).toMatchObject({
    label: 'hill',
    pivot: { x: expect.closeTo(110, -0.3), y: expect.closeTo(140, -0.3) },
  });

  for (const [locks, count] of [
    [{ locked: ['obstacles'] }, 0],
    [{ locked: true, unlocked: ['outlines.0'] }, 1],
    [{ locked: ['outlines'] }, 0],
  ] as const) {
    await render(page, 'Simulation', { value: YARD, ...locks });
    await expect.poll(() => handle(page, 'outlines.0').count()).toBe(count);
  }
});

test('many walls look the same frame after frame, and follow an edit', async () => {
  const pegs = (color: string): Scene => ({
    ...YARD,
    balls: [ball([5, 5], 2, [1, 0])],
    outlines: times(300, (index) => ({
      kind: 'box',
      center: { x: 10 + 10 * (index % 25), y: 50 + 10 * Math.floor(index / 25) },
      width: 5,
      height: 5,
      color,
    })),
  });
  const page = await mount('Simulation', { value: pegs('#ff0000'), locked: true });
  const first = await countPixels(page, '#ff0000');
  expect(first).toBeGreaterThan(3000);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await frames(page, 5);
  expect((await countPixels(page, '#ff0000')) / first).toBeCloseTo(1, 1);
  await render(page, 'Simulation', { value: pegs('#00ff00'), locked: true });
  await frames(page, 5);
  expect(await countPixels(page, '#ff0000')).toBe(0);
  expect((await countPixels(page, '#00ff00')) / first).toBeCloseTo(1, 1);
});
