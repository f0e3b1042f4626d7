import { encodeScene, SCENE_LIMITS } from '@carom/core';
import type { ServerResponse } from 'node:http';
import { expect, test } from 'vitest';
import { ball, expectAlert, expectStatus, expectToDrag, frames } from './harness/figure.ts';
import { peg, PEG, sceneOf, setAttribute } from './harness/figure.ts';
import { serve } from './harness/site.ts';
import { visit } from './harness/visit.ts';

const TEXT = JSON.stringify(PEG);
const from = (src: string) => `<carom-ball-arc id="figure" src="${src}"></carom-ball-arc>`;

/** A file that arrives only when the test says so. */
function held() {
  const waiting: ServerResponse[] = [];
  return { waiting, answer: (response: ServerResponse) => void waiting.push(response) };
}

test('it says that it is loading, asks once, and keeps edits when moved', async () => {
  const { waiting, answer } = held();
  const page = await visit(`${from('a.json')}<main></main>`, { files: { '/a.json': answer } });
  await expectStatus(page, 'Loading');
  expect(await sceneOf(page)).toBeNull();
  await expect.poll(() => waiting.length).toBe(1);
  waiting[0]?.end(TEXT);
  await expectToDrag(ball(page));
  const edited = await sceneOf(page);
  await page.evaluate(() => document.querySelector('main')?.append(figure));
  await frames(page);
  expect([await sceneOf(page), waiting.length]).toEqual([edited, 1]);
});

test('a late answer does not replace a newer scene', async () => {
  const { waiting, answer } = held();
  const page = await visit(from('slow.json'), { files: { '/slow.json': answer, '/b.json': TEXT } });
  await expect.poll(() => waiting.length).toBe(1);
  await setAttribute(page, 'src', 'b.json');
  await expect.poll(() => waiting[0]?.destroyed).toBe(true);
  await expectStatus(page, 't = 0.5');
});

test('a request stops when its element is removed, and starts again on its return', async () => {
  const { waiting, answer } = held();
  const page = await visit(from('slow.json'), { files: { '/slow.json': answer } });
  await expect.poll(() => waiting.length).toBe(1);
  const element = await page.evaluateHandle(() => document.body.removeChild(figure));
  await expect.poll(() => waiting[0]?.destroyed).toBe(true);
  await element.evaluate((removed) => document.body.append(removed));
  await expect.poll(() => waiting.length).toBe(2);
  waiting[1]?.end(TEXT);
  await expectStatus(page, 't = 0.5');
});

test('no request is made beside a scene attribute, or for a share link', async () => {
  const { waiting, answer } = held();
  const body = `${peg('src="a.json"')}<p>${from(`a.json#${encodeScene(PEG)}`)}`;
  const page = await visit(body, { files: { '/a.json': answer } });
  await expectStatus(page.locator('carom-swept-balls'), 't = 0.5');
  await expectStatus(page.locator('p'), 't = 0.5');
  expect(waiting).toEqual([]);
});

test('a file may be UTF-16, or on another site that shares it', async () => {
  const scene = { ...PEG, title: '小球' };
  const little = Buffer.from(`\uFEFF${JSON.stringify(scene)}`, 'utf16le');
  const files = { '/le.json': little, '/be.json': Buffer.from(little).swap16() };
  const other = await serve(files, { 'access-control-allow-origin': '*' });
  const page = await visit(peg());
  await page.evaluate(() => figure.removeAttribute('scene'));
  for (const name of Object.keys(files)) {
    await setAttribute(page, 'src', other + name);
    await expect.poll(() => sceneOf(page)).toEqual(scene);
  }
});

test('each way of failing says why', async () => {
  const unshared = await serve({ '/a.json': TEXT });
  const files = {
    '/login': '\n<!doctype html><h1>Sign in</h1>',
    '/typo.json': TEXT.replace('radius', 'raduis'),
    '/empty.json': '',
    '/latin.json': Buffer.from(JSON.stringify({ ...PEG, title: 'Größe' }), 'latin1'),
    '/cut.json': (response: ServerResponse) => void response.destroy(),
    '/huge.json': (response: ServerResponse) =>
      void response.writeHead(200, { 'content-length': SCENE_LIMITS.textLength + 1 }).write('{'),
  };
  const page = await visit(from(''), { files, expected: /Failed to load|CORS/ });
  await expectAlert(page, 'no valid address');
  for (const [src, why] of [
    ['missing.json', /did not send.*missing\.json.*404/],
    ['login', /a web page/],
    ['typo.json', /typo\.json.*Line 1.*raduis/],
    ['empty.json', /empty\.json.*empty/],
    ['latin.json', /UTF-8.*latin\.json/],
    ['cut.json', /could not be fetched.*cut\.json/],
    ['huge.json', /too large.*64000000/],
    [`${unshared}/a.json`, /CORS.*a\.json/],
    ['http://', /no valid address/],
  ] as const) {
    await setAttribute(page, 'src', src);
    await expectAlert(page, why);
  }
  await setAttribute(page, 'lang', 'zh-CN');
  await expectAlert(page, '地址无效');
});
