import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { countPixels, frames, mount, pull } from './harness/visit.ts';

const BALL = 'balls.0.center';

const looks = (page: Page) =>
  page.evaluate(() => ({
    picture: document.querySelector('canvas')?.toDataURL(),
    handles: Array.from(document.querySelectorAll('[data-handle]'), (own) =>
      ['data-handle', 'style', 'aria-valuetext'].map((name) => own.getAttribute(name)),
    ),
  }));

test.each([false, true])(
  'a base layer shows what its marks and handles would, before, in and after a drag (more children: %s)',
  async (more) => {
    const seen = [];
    for (const base of [true, false]) {
      const page = await mount('Layered', { base, more });
      const before = await looks(page);
      await pull(page, BALL, 40, 90);
      await frames(page);
      const during = await looks(page);
      await page.mouse.up();
      await page.keyboard.press('Shift+ArrowDown');
      await frames(page);
      const after = await looks(page);
      expect(new Set([before.picture, during.picture, after.picture]).size).toBe(3);
      expect((await countPixels(page, '#00ffff')) > 100).toBe(more);
      seen.push([before, during, after]);
    }
    expect(seen[0]).toEqual(seen[1]);
  },
);

test('a preset shows a move before its event has ended, and changes no Konva node', async () => {
  const page = await mount('BallArcScene');
  const from = await pull(page, BALL, 20, 20);
  const watch = await page.evaluateHandle(() => {
    const noted = { changes: 0, pictures: new Set<unknown>(), places: new Set<unknown>() };
    for (const node of carom.Konva.stages[0]?.find('Shape') ?? [])
      node.on('sceneFuncChange', () => noted.changes++);
    addEventListener('pointermove', () => {
      noted.pictures.add(document.querySelector('canvas')?.toDataURL());
      noted.places.add(document.querySelector('[data-held]')?.getAttribute('style'));
    });
    return noted;
  });
  await page.mouse.move(from.x + 40, from.y + 40);
  await frames(page);
  const { picture, handles } = await looks(page);
  expect(
    await watch.evaluate(({ changes, pictures, places }) => [changes, ...pictures, ...places]),
  ).toEqual([0, picture, handles[0]?.[1]]);
});
