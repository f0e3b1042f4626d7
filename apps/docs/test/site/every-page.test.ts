import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, sep } from 'node:path';
import type axeCore from 'axe-core';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { LESSONS } from '../../config/course.ts';
import { manualPages } from '../../config/manual.ts';
import { awake, site, visit } from './visit.ts';

declare const axe: typeof axeCore;
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const isCopy = (path: string) =>
  path.endsWith('/index.html') &&
  existsSync(join(site.folder, path.replace(/\/index\.html$/, '.html')));
const pages = readdirSync(site.folder, { recursive: true, encoding: 'utf8' })
  .map((path) => path.split(sep).join('/'))
  .filter((path) => path.endsWith('.html') && !isCopy(path));

async function seriousFindings(page: Page): Promise<string[]> {
  await page.evaluate(AXE);
  return page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`));
  });
}

async function brokenLinks(page: Page): Promise<string[]> {
  const links = await page.$$eval('a[href]', (all: HTMLAnchorElement[]) =>
    all.map((link) => link.href),
  );
  const broken: string[] = [];
  for (const link of new Set(links)) {
    const { origin, hash } = new URL(link);
    if (origin !== new URL(site.url).origin) continue;
    // Storybook joins the site in `npm run build`, where the test of hosting opens it.
    if (link === `${site.url}storybook/`) continue;
    const response = await fetch(link);
    const html = await response.text();
    // Only a page of text has anchors. An app's fragment is its own business.
    const needsAnchor = hash !== '' && html.includes('rp-doc-layout');
    const lacksAnchor = needsAnchor && !html.includes(`id="${decodeURIComponent(hash.slice(1))}"`);
    if (!response.ok || lacksAnchor) broken.push(link);
  }
  return broken;
}

test('the build holds every lesson and manual page in both languages', () => {
  const names = [
    'index',
    ...LESSONS.map((name) => `lessons/${name}`),
    ...manualPages().map(({ route }) => route.slice(1)),
  ];
  expect(pages).toEqual(
    expect.arrayContaining(names.flatMap((name) => [`${name}.html`, `zh/${name}.html`])),
  );
});

test.each(pages)('%s is sound on a wide, light screen', async (path) => {
  const page = await awake(await visit(path));
  expect(await brokenLinks(page)).toEqual([]);
  expect(await page.locator('.katex-error').count()).toBe(0);
  expect(await seriousFindings(page)).toEqual([]);
});

test.each(pages)('%s is sound on a dark screen 360 px wide', async (path) => {
  const page = await awake(
    await visit(path, { viewport: { width: 360, height: 740 }, colorScheme: 'dark' }),
  );
  // The text's column scrolls by itself, which would hide an overflow from the page.
  const overflow = () =>
    page.$$eval('html, .rp-doc-layout__doc, .katex-display', (all) =>
      all
        .filter((each) => each.scrollWidth > each.clientWidth)
        .map((each) => each.textContent.slice(0, 60)),
    );
  await expect.poll(overflow).toEqual([]);
  expect(await seriousFindings(page)).toEqual([]);
});
