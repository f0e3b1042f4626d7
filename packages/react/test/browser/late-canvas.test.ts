import { join } from 'node:path';
import { build, mergeConfig, type Rolldown } from 'vite';
import { expect, inject, test } from 'vitest';
import { resolveToSource } from '../../../../tooling/source-condition.ts';
import { countPixels, drag, handle, status, visit } from './harness/visit.ts';

/** Opens a page that is split as an app's would be. Konva's chunk, if it has one, waits for `arrive`. */
async function open(name: string) {
  const built = await build(
    mergeConfig(resolveToSource, {
      configFile: false,
      logLevel: 'error',
      root: inject('reactHome'),
      resolve: { dedupe: ['react', 'react-dom', 'react-konva', 'konva'] },
      define: { 'process.env.NODE_ENV': '"development"' },
      build: {
        write: false,
        minify: false,
        rolldownOptions: { input: join(import.meta.dirname, 'late-canvas', name) },
      },
    }),
  );
  const chunks = (built as Rolldown.RolldownOutput).output.filter((file) => file.type === 'chunk');
  let arrive = () => {};
  const arrival = new Promise<void>((resolve) => (arrive = resolve));
  const page = await visit({ script: false });
  await page.route('**/assets/*', async (route) => {
    const chunk = chunks.find(({ fileName }) => route.request().url().endsWith(fileName));
    if (chunk?.isDynamicEntry && !chunk.isEntry && chunk.name.includes('Konva')) await arrival;
    await route.fulfill({ body: chunk?.code, contentType: 'text/javascript' });
  });
  await page.addScriptTag({ url: chunks.find(({ isEntry }) => isEntry)?.fileName, type: 'module' });
  return { page, arrive };
}

test('until Konva arrives a figure is a still picture that follows its controls', async () => {
  const { page, arrive } = await open('without-konva.tsx');
  const words = () => page.locator('svg text').allTextContents();
  await expect.poll(words).toContain('R + r');
  await page.getByRole('checkbox', { name: 'Construction' }).check();
  await expect.poll(words).toContain('moveBack');
  expect(await words()).not.toContain('✕ start');
  expect([await page.locator('canvas').count(), await page.title()]).toEqual([0, 'Test']);

  arrive();
  await handle(page, 'balls.0.center').waitFor();
  await expect.poll(() => countPixels(page, '#abcdef')).toBeGreaterThan(1000);
  expect([await page.locator('svg').count(), await page.title()]).toEqual([0, 'canvases: 1']);
  const before = await status(page);
  await drag(page, 'balls.0.center', 20, 20);
  expect(await status(page)).not.toBe(before);
});

test('a page that imports react-konva has its refs in its first effect', async () => {
  const { page, arrive } = await open('with-konva.tsx');
  arrive();
  await expect.poll(() => page.title()).toMatch(/^ref/);
  expect(await page.title()).toBe('ref: Rect');
});
