import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { expect, inject, test } from 'vitest';
import { samplesOf } from '../../samples.ts';
import { openFolder } from './open-folder.ts';
import { follow } from './shell.ts';

async function cooked(recipe: string, output: string) {
  const app = join(inject('workshop'), recipe.replace(/\W/g, '').toLowerCase());
  await follow(app, samplesOf('docs/recipes.md', recipe));
  return join(app, output);
}

async function expectLiveFigure(folder: string): Promise<Page> {
  expect(readFileSync(join(folder, 'index.html'), 'utf8')).toMatch(/<svg[^]*Hit at t = 0\.427/);
  const { page, complaints } = await openFolder(folder);
  await page.locator('canvas').waitFor();
  await page.locator('[data-handle="balls.0.center"]').press('Shift+ArrowRight');
  await expect
    .poll(() => page.locator('.carom [role=status]').textContent())
    .toMatch(/^Hit at t = 0\.(?!427)\d/);
  expect(complaints).toEqual([]);
  return page;
}

test('Next.js shows a live figure, and a picture that needs none of the kit’s script', async () => {
  const folder = await cooked('Next.js', 'out');
  await expectLiveFigure(folder);
  const worksheet = readFileSync(join(folder, 'worksheet.html'), 'utf8');
  expect(worksheet).toContain('<svg');
  const scripts = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.js'),
  );
  const ofTheKit = scripts.filter((file) =>
    readFileSync(join(folder, file), 'utf8').includes('carom-frame'),
  );
  expect(ofTheKit.length).toBeGreaterThan(0);
  expect(ofTheKit.filter((file) => worksheet.includes(file.replace('_next/', '')))).toEqual([]);
});

test('Astro shows a live figure and a still one', async () => {
  const page = await expectLiveFigure(await cooked('Astro', 'dist'));
  expect(await page.locator('#still > svg').isVisible()).toBe(true);
});

// It meets the peg at x = 50 after 0.5 s, and goes back for 1.5 s.
test('a world runs in a Web Worker', async () => {
  const { page, complaints } = await openFolder(await cooked('A Web Worker', 'dist'));
  await expect
    .poll(() => page.locator('body').textContent())
    .toBe('At 2 s the ball is at (-100.0, 0.0).');
  expect(complaints).toEqual([]);
});
