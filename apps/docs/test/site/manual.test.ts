import { expect, test } from 'vitest';
import { awake, visit, site } from './visit.ts';

const PHONE = { viewport: { width: 360, height: 740 } };

test.each([
  ['manual/examples#a-mini-golf-hole', 'manual/live-examples.html#mini-golf'],
  ['zh/manual/examples.html#a-billiards-aiming-guide', 'zh/manual/live-examples.html#台球'],
  ['manual/examples/', 'manual/live-examples.html'],
])('the old address %s leads to %s', async (old, now) => {
  const page = await visit(old);
  await expect.poll(() => decodeURI(page.url())).toBe(site.url + now);
  const [, section] = now.split('#');
  await page
    .locator(section ? `h2[id="${section}"]` : '.carom')
    .first()
    .waitFor();
});

test.each([
  ['the core', 'function sweep('],
  ['the kit', 'function Figure('],
])('the manual links to the API report of %s', async (name, signature) => {
  const page = await awake(await visit('zh/manual/getting-started'));
  await page.getByRole('link', { name, exact: true }).click();
  await expect.poll(() => page.locator('body > pre').textContent()).toContain(signature);
});

test('on a phone, the tables need no scrolling and the charts are not shrunk', async () => {
  const page = await awake(await visit('manual/performance', PHONE));
  const spill = await page.$$eval('.rp-table-scroll-container', (all) =>
    all.map((each) => each.scrollWidth - each.clientWidth),
  );
  expect(new Set(spill)).toEqual(new Set([0]));
  const cell = page.locator('td[data-column]').first();
  expect(await cell.evaluate((own) => getComputedStyle(own, '::before').content)).toMatch(/\w+.*:/);

  const scales = await page.$$eval('.manual img', (all: HTMLImageElement[]) =>
    Promise.all(
      all.map(async (image) => {
        const [, width] = /viewBox="0 0 (\d+)/.exec(await (await fetch(image.src)).text()) ?? [];
        image.loading = 'eager';
        await image.decode();
        return image.clientWidth / Number(width);
      }),
    ),
  );
  expect(scales.length).toBeGreaterThan(0);
  expect(Math.min(...scales)).toBeGreaterThan(0.9);
});

test('a translated page keeps the English anchors, and only the others say that they are English', async () => {
  const page = await awake(await visit('zh/manual/playground'));
  expect(await page.locator('h2#exports').textContent()).toMatch(/^#?导出#?$/);
  expect(await page.locator('.page-note, .manual[lang=en]').count()).toBe(0);
  const links = page.locator('.manual');
  expect(
    await links.getByRole('link', { name: '嵌入页', exact: true }).getAttribute('href'),
  ).toMatch(/zh\/manual\/embedding(\.html)?#an-iframe-in-a-course-platform$/);
  await links.getByRole('link', { name: '场景格式' }).click();
  await page.getByText('本页手册只有英文版').waitFor();
});
