import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { samplesOf } from '../../../tooling/samples.ts';
import { ball, expectStatus, expectToDrag, PEG, TAGS } from './harness/figure.ts';
import { serve } from './harness/site.ts';
import { open, visit } from './harness/visit.ts';

async function openSample(name: string) {
  const samples = samplesOf('docs/embedding.md').map(({ title, code }) => [`/${title}`, code]);
  const site = await serve({ ...Object.fromEntries(samples), '/galton.json': JSON.stringify(PEG) });
  return open(`${site}/${name}`);
}

test('the recipe for plain HTML', async () => {
  const page = await openSample('index.html');
  await expectStatus(page.locator('carom-ball-arc'), 'outside of the arc');
  await expectStatus(page.locator('carom-swept-balls'), 't = 0.5');
});

test('the recipe for a file', async () => {
  const page = await openSample('from-a-file.html');
  await expect.poll(() => page.getByRole('button', { name: '暂停' }).count()).toBe(1);
});

test('the recipe that remembers', async () => {
  const page = await openSample('remember.html');
  const scene = () => page.evaluate('cup.scene');
  const first = await scene();
  await expectToDrag(ball(page));
  const edited = await scene();
  expect(edited).not.toEqual(first);
  await page.reload();
  expect(await scene()).toEqual(edited);
  await page.getByRole('button', { name: 'Start over' }).click();
  expect(await scene()).toEqual(first);
});

test('the manual has a row for every attribute', async () => {
  const manual = readFileSync(new URL('../../../docs/embedding.md', import.meta.url), 'utf8');
  const rows = manual.match(/^\| `[^|]+/gm)?.join() ?? '';
  const names = await (
    await visit('')
  ).evaluate(
    (tags) =>
      tags.flatMap((tag) => Reflect.get(customElements.get(tag) ?? {}, 'observedAttributes')),
    TAGS,
  );
  expect(names.filter((name) => !rows.includes(`\`${name}\``))).toEqual([]);
});
