import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { ball, boxOf, expectStatus, expectToDrag, frames } from './harness/figure.ts';
import { peg, pictureOf, sceneOf, TAGS } from './harness/figure.ts';
import { visit } from './harness/visit.ts';

const HOSTILE = `html { font-size: 4px; direction: rtl }
  body, body * { font: italic 900 40px/5 fantasy !important; color: red !important;
    letter-spacing: 9px !important; text-transform: uppercase !important; text-indent: 90px !important;
    text-shadow: 2px 2px lime !important; text-decoration: underline !important; white-space: pre !important;
    -webkit-text-fill-color: blue !important; text-align: right !important; writing-mode: vertical-rl }
  body { writing-mode: horizontal-tb }
  div, span, button, input, canvas, label, ul, li, [class*=carom] { display: none !important }`;

test.each(TAGS)('hostile CSS changes no pixel of <%s>', async (tag) => {
  const shots = [];
  for (const rules of ['', HOSTILE]) {
    const page = await visit(`<${tag}></${tag}><style>${rules}</style>`);
    await pictureOf(page);
    shots.push(await page.locator(tag).screenshot());
    await expectToDrag(ball(page));
  }
  expect(shots[0]?.equals(shots[1] ?? Buffer.of())).toBe(true);
});

test('the page can theme a figure, and hide it', async () => {
  const page = await visit(peg());
  for (const rules of [':root { color-scheme: dark }', 'body { --carom-obstacle: hotpink }']) {
    const before = await pictureOf(page);
    await page.addStyleTag({ content: rules });
    await expect.poll(async () => (await pictureOf(page)) !== before).toBe(true);
  }
  for (const hide of [
    'figure.hidden = on',
    `document.body.style.visibility = on ? 'hidden' : ''`,
  ]) {
    for (const on of [true, false]) {
      await page.evaluate(`var on = ${on}; ${hide}`);
      await expect.poll(() => ball(page).isVisible()).toBe(!on);
    }
  }
});

test('moved at once it keeps everything, and put back later it keeps its scene', async () => {
  const page = await visit(`${peg()}<main lang="zh"></main>`);
  await expectToDrag(ball(page));
  await page.getByLabel('Bounce').check();
  const edited = await sceneOf(page);
  await page.evaluate(() => document.querySelector('main')?.append(figure));
  await expectStatus(page, /^碰撞/);
  expect(await page.getByLabel('反弹').isChecked()).toBe(true);

  const element = await page.evaluateHandle(() => figure);
  await element.evaluate((moved) => moved.remove());
  await frames(page);
  await element.evaluate((moved) => document.body.append(moved));
  expect(await sceneOf(page)).toEqual(edited);
  await expectToDrag(ball(page));
});

test('moved into the document of a frame, it keeps its scene and its styles', async () => {
  const page = await visit(`${peg()}<iframe width="600" height="600"></iframe>`);
  await expectToDrag(ball(page));
  const status = (await page.getByRole('status').textContent()) ?? '';
  await page.evaluate(() => document.querySelector('iframe')?.contentDocument?.body.append(figure));
  await expectStatus(page.frameLocator('iframe'), status);
  await pictureOf(page.frameLocator('iframe'));
  await expectToDrag(ball(page.frameLocator('iframe')));
});

test('axe finds nothing, in a figure or in an error', async () => {
  const figures = TAGS.map((tag) => `<${tag}></${tag}><${tag} scene="{"></${tag}>`).join('');
  const page = await visit(`<main><h1>Figures</h1>${figures}</main>`);
  await boxOf(ball(page).last());
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
  const found = await page.evaluate(
    'axe.run().then(({ violations }) => violations.map(({ id, nodes }) => id + nodes[0].html))',
  );
  expect(found).toEqual([]);
});
