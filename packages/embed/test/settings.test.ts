import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { expectAlert, peg, setAttribute } from './harness/figure.ts';
import { visit } from './harness/visit.ts';

/** Gives a function that reads all the attributes reported so far. */
async function listen(page: Page) {
  const heard = await page.evaluateHandle(() => {
    const all = {};
    document.addEventListener('carom-settings', (event) =>
      Object.assign(all, (event as CustomEvent).detail.attributes),
    );
    return all;
  });
  return () => heard.jsonValue();
}

test('a sweep opens at its t, and reports what the reader sets', async () => {
  const page = await visit(peg('t="0.25" hide="band"'));
  const heard = await listen(page);
  const scrubber = page.getByRole('slider', { name: 'Time t' });
  expect(await scrubber.inputValue()).toBe('0.25');
  await scrubber.press('ArrowRight');
  await page.getByLabel('Test only the ends').check();
  await page.getByRole('button', { name: 'Step through' }).click();
  expect(await heard()).toEqual({ t: '0.26', show: 'ends-only', hide: 'band', step: '0' });

  await setAttribute(page, 'lang', 'zh');
  await setAttribute(page, 't', '2');
  await expectAlert(page, '属性 t 必须是介于 0 和 1 之间的数，现在却是 "2"');
});

test('a simulation reports its speed and its method', async () => {
  const page = await visit(peg('', 'carom-simulation'));
  const heard = await listen(page);
  await page.getByLabel('Speed').selectOption('2');
  await page.getByLabel('Test only once a frame').check();
  await page.getByLabel('Frame rate').selectOption('5');
  expect(await heard()).toEqual({ speed: '2', naive: 'true', 'frame-rate': '5' });
});
