import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { samplesOf, type Sample } from '../../samples.ts';
import { openFolder } from './open-folder.ts';
import { follow, REPOSITORY, run } from './shell.ts';

const PAGE = 'docs/installing.md';
const TYPE_CHECK =
  'npx tsc --noEmit --strict --jsx react-jsx --target es2022 --module esnext --moduleResolution bundler';

const way = inject('way');
const MAJORS = ['18', '19'];

// One app, which then upgrades React: to install Carom from git is to build it, and takes a minute.
describe.each(MAJORS)('an app on React %s', (major) => {
  const app = join(inject('workshop'), `app-${way.replace(/\W/g, '')}`);
  const clone = pathToFileURL(join(inject('workshop'), 'carom')).href;
  const named = (code: string) =>
    way === 'tarballs' ? code : code.replaceAll('@carom/', 'carom/');
  const write = (file: string, code: string) => writeFileSync(join(app, file), named(code));
  const adapted = (samples: Sample[]) =>
    samples.map(({ code, ...sample }) => ({
      ...sample,
      code: sample.title
        ? named(code)
        : code.replaceAll('@19', `@${major}`).replace('file:///path/to/carom', clone),
    }));
  const apply = (samples: Sample[]) => follow(app, adapted(samples));

  beforeAll(async () => {
    await apply(samplesOf(PAGE, 'React with Vite'));
    if (major === MAJORS[0]) await apply(samplesOf(PAGE, `From ${way}`).slice(-1));
    await apply(samplesOf('packages/core/README.md'));
    await apply(samplesOf('packages/react/README.md'));
  });

  test('has types that compile, and that refuse a mistake', async () => {
    await run(app, `${TYPE_CHECK} main.tsx sweep.ts Figures.tsx`);
    write(
      'mistake.tsx',
      `import { SweptBalls } from '@carom/react';
      export const figure = <SweptBalls value={{ version: 1, balls: [3], obstacles: [] }} />;`,
    );
    await expect(run(app, `${TYPE_CHECK} mistake.tsx`)).rejects.toThrow(/TS2322.*SceneBall/);
  });

  test('draws a figure that follows the keyboard', async () => {
    await run(app, 'npx vite build');
    const { page, complaints } = await openFolder(join(app, 'dist'));
    await expect.poll(() => page.getByRole('status').textContent()).toContain('t = 0.5');
    const inked = () =>
      page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
        const { width, height } = canvas;
        return canvas.getContext('2d')?.getImageData(0, 0, width, height).data.some(Boolean);
      });
    await expect.poll(inked).toBe(true);
    await page.locator('[data-handle="balls.0.center"]').press('Shift+ArrowRight');
    await expect.poll(() => page.getByRole('heading').textContent()).toMatch(/t = 0\.[0-4]/);
    expect(complaints).toEqual([]);
  });

  test('runs in Node, where the kit and the app share one core', async () => {
    write(
      'server.js',
      `import { CaromError } from '@carom/core';
      import { BallArcScene, sceneToSvg } from '@carom/react';
      import { createElement, version } from 'react';
      import { renderToString } from 'react-dom/server';
      import './sweep.mjs';
      console.log(parseInt(version), renderToString(createElement(BallArcScene)).includes('<svg'));
      try { sceneToSvg({}); } catch (error) { console.log(error instanceof CaromError); }`,
    );
    write('sweep.mjs', readFileSync(join(app, 'sweep.ts'), 'utf8'));
    expect(await run(app, 'node server.js')).toBe(`0.5\n${major} true\ntrue\n`);
  });

  test('writes an activity in Node, with or without React, and has its component', async () => {
    const [sample] = adapted(samplesOf('packages/activity/README.md'));
    write('homework.ts', sample?.code ?? '');
    write(
      'Homework.tsx',
      `import { Activity } from '@carom/activity/react';\nexport const page = <Activity activity="" />;`,
    );
    await run(app, `${TYPE_CHECK} homework.ts Homework.tsx`);
    write(
      'component.mjs',
      `import { Activity } from '@carom/activity/react';\nconsole.log(typeof Activity);`,
    );
    expect(await run(app, 'node component.mjs')).toBe('function\n');

    // A folder that holds all that the headless entry may need, and nothing else.
    const bare = `${app}-bare`;
    const packages = way === 'tarballs' ? ['@carom/core', '@carom/activity'] : ['carom'];
    for (const name of [...packages, 'fflate', 'temml'])
      cpSync(join(app, 'node_modules', name), join(bare, 'node_modules', name), {
        recursive: true,
      });
    writeFileSync(join(bare, 'homework.mjs'), sample?.code ?? '');
    expect(await run(bare, 'node homework.mjs')).toBe('true 5\n');
  });

  test('shows a figure in MDX', async () => {
    await apply(samplesOf(PAGE, 'MDX'));
    await run(app, `${TYPE_CHECK} --types mdx --skipLibCheck main.tsx && npx vite build`);
    const { page, complaints } = await openFolder(join(app, 'dist'));
    await expect.poll(() => page.getByRole('status').textContent()).toContain('outside of the arc');
    await page.locator('[data-handle="balls.0.center"]').waitFor();
    expect(await page.locator('[data-handle^="obstacles"]').count()).toBe(0);
    expect(complaints).toEqual([]);
  });

  // Neither of these reads React, so one of its versions is enough.
  if (major !== '19') return;

  test('bundles sweep alone to under 15 kB gzipped', async () => {
    write('only-sweep.js', `import { sweep } from '@carom/core';\nglobalThis.sweep = sweep;`);
    write(
      'only-sweep.config.js',
      `export default { build: { outDir: 'only-sweep', rolldownOptions: {
        input: 'only-sweep.js', output: { entryFileNames: 'bundle.js' } } } };`,
    );
    await run(app, 'npx vite build --config only-sweep.config.js');
    const size = gzipSync(readFileSync(join(app, 'only-sweep/bundle.js'))).length;
    console.log(`sweep alone: ${size} bytes gzipped`);
    expect(size).toBeLessThan(15_000);
  });

  test('holds packages with a README and a licence, that publint and attw find clean', async () => {
    const tool = (name: string) => `"${join(REPOSITORY, 'node_modules/.bin', name)}"`;
    for (const name of way === 'tarballs'
      ? ['@carom/core', '@carom/react', '@carom/activity']
      : ['carom']) {
      const folder = join(app, 'node_modules', name);
      expect(readFileSync(join(folder, 'README.md'), 'utf8')).toMatch(/carom/i);
      expect(readFileSync(join(folder, 'LICENSE'), 'utf8')).toBe(
        readFileSync(join(REPOSITORY, 'LICENSE'), 'utf8'),
      );
      await run(
        app,
        `tar -czf installed.tgz -C "${join(folder, '..')}" "${name.split('/').at(-1)}"
        ${tool('publint')} run installed.tgz --strict
        ${tool('attw')} installed.tgz --profile esm-only --no-definitely-typed`,
      );
    }
  });
});
