import * as kit from '@carom/react';
import { expect, test, vi } from 'vitest';
import { pictureOf } from './harness/figure.ts';
import { built } from './harness/site.ts';
import { visit } from './harness/visit.ts';

const RUNS = [
  [kit.POOL_BREAK_SCENE, ''],
  [kit.MARBLE_RUN_SCENE, 'lang="zh"'],
  [kit.ROLLER_COASTER_SCENE, ''],
  [kit.SWINGING_GATE_SCENE, ''],
  [kit.HALF_PIPE_SCENE, 'naive'],
  [kit.GALTON_BOARD_SCENE, ''],
] as const;

test('tables, piles, tracks and moving walls run and read as they do on React and Konva', async () => {
  const show = 'show="values impact counters plots trails"';
  const body = RUNS.map(
    ([scene, options]) =>
      `<carom-simulation ${options} ${show} scene="${JSON.stringify(scene).replaceAll('"', '&quot;')}"></carom-simulation>`,
  );
  const pages = await Promise.all(
    ['carom.js', 'on-react.js'].map((script) =>
      visit(body.join(''), { files: { '/carom.js': built(script) } }),
    ),
  );
  for (const index of RUNS.keys()) {
    const runs = pages.map((page) => page.locator('carom-simulation').nth(index));
    for (const run of runs) {
      await run.locator('.carom-track input').fill('1.5');
      await expect.poll(() => run.locator('[data-lab=values]').innerText()).toMatch(/1\.5 (s|秒)/);
    }
    // The laboratory catches up with a run in slices.
    await vi.waitFor(async () => {
      const [first, second] = await Promise.all(
        runs.map((run) => run.locator('.carom').innerText()),
      );
      expect(first, `run ${index}`).toBe(second);
      expect(new Set(await Promise.all(runs.map(pictureOf))).size, `run ${index}`).toBe(1);
    }, 30_000);
  }
});
