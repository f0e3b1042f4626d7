import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, test } from 'vitest';
import { gzippedSize, SCRIPT_NAMES, SCRIPTS } from '../scripts/bundle.ts';
import { ball, expectAlert, expectStatus, expectToDrag } from './harness/figure.ts';
import { peg, pictureOf, TAGS } from './harness/figure.ts';
import { built, serve } from './harness/site.ts';
import { open, SCRIPT, visit } from './harness/visit.ts';

const ALL = TAGS.map((tag) => `<${tag}></${tag}>`).join('');
const TALL = { viewport: { width: 500, height: 1700 } };

test.each(SCRIPT_NAMES)('%s is within its weight, and safe in an inline script tag', (name) => {
  expect(gzippedSize(built(name))).toBeLessThanOrEqual(SCRIPTS[name].limit);
  expect(built(name)).not.toMatch(/<\/?script|<!--|react-konva/i);
  expect(built(name)).not.toMatch(/\bstatic ?\{/);
});

test('carom-sweeps.js has the two sweeps, and carom.js after it adds the simulation', async () => {
  const files = { '/carom-sweeps.js': built('carom-sweeps.js') };
  const page = await visit(ALL, {
    ...TALL,
    files,
    head: '<script src="carom-sweeps.js"></script>',
  });
  for (const tag of ['carom-swept-balls', 'carom-ball-arc'])
    await expectToDrag(ball(page.locator(tag)));
  expect(await page.evaluate(() => customElements.get('carom-simulation'))).toBeUndefined();
  await page.addScriptTag({ url: 'carom.js' });
  await expectToDrag(ball(page.locator('carom-simulation')));
});

test('from disk, each element works with no attributes, and src says why it cannot', async () => {
  const file = join(inject('embedFolder'), 'page.html');
  writeFileSync(file, `<!doctype html>${SCRIPT}${ALL}<p><carom-ball-arc src="cup.json">`);
  const page = await open(pathToFileURL(file).href, { ...TALL, expected: /CORS|ERR_FAILED|file/ });
  for (const tag of TAGS) {
    await pictureOf(page.locator(`body > ${tag}`));
    await expectToDrag(ball(page.locator(`body > ${tag}`)));
  }
  await expectAlert(page, /opened from disk.*cup\.json/);
});

test('Chinese is whole in a page of another encoding', async () => {
  const html = `<!doctype html><meta charset="windows-1252">${SCRIPT}${peg('lang="zh"')}`;
  await expectStatus(await open(await serve({ '/': html })), /^碰撞/);
});

test('loaded twice, it adds no global and leaves those of the page alone', async () => {
  const before = '<script>var Konva = 1, React = 2, known = Object.keys(window)</script>';
  const after = `<script>window.added = Object.keys(window).filter((key) => !known.includes(key))</script>`;
  const page = await visit(peg() + SCRIPT + after, { head: before + SCRIPT });
  await expectToDrag(ball(page));
  expect(await page.evaluate('[Konva, React, added, changes.length]')).toEqual([1, 2, [], 1]);
});

test('it works under the strictest policy, and asks for nothing', async () => {
  const policy = `default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'`;
  const headers = { 'content-security-policy': policy };
  const page = await visit(ALL, { ...TALL, headers, expected: /favicon/ });
  for (const tag of TAGS) await expectToDrag(ball(page.locator(tag)));
  await page.getByRole('button', { name: 'Step through' }).first().click();
  await page.getByRole('checkbox', { name: 'Plots' }).check();
  await page.getByRole('button', { name: 'Next impact' }).click();
  await expectStatus(page.locator('carom-simulation'), /^Impact at/);
  const asked = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  expect(asked.filter((path) => path !== '/favicon.ico')).toEqual(['/carom.js']);
});

test.each([
  ['carom-swept-balls', 'show="construction bounce" grid axes y-up'],
  ['carom-ball-arc', 'step="4" theme="dark" lang="zh"'],
  ['carom-simulation', 'show="velocities trails normals"'],
])(
  '<%s %s> has the pixels, words and Tab order it has on React and Konva',
  async (tag, options) => {
    const seen = [];
    for (const script of ['carom.js', 'on-react.js']) {
      const files = { '/carom.js': built(script) };
      const page = await visit(`<${tag} ${options}></${tag}>`, { files, deviceScaleFactor: 2 });
      await expectToDrag(ball(page));
      if (tag === 'carom-simulation') {
        await page.getByRole('button', { name: 'Next impact' }).click();
        await expectStatus(page, /^Impact at/);
      }
      seen.push({ picture: await pictureOf(page), tree: await page.locator(tag).ariaSnapshot() });
    }
    expect(seen[0]?.tree).toBe(seen[1]?.tree);
    expect(seen[0]?.picture === seen[1]?.picture).toBe(true);
  },
);
