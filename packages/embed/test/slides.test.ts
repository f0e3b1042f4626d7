import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { ball, boxOf, changesOf, frames, peg } from './harness/figure.ts';
import { SCRIPT, visit } from './harness/visit.ts';

const reveal = (name: string) =>
  readFileSync(createRequire(import.meta.url).resolve(`reveal.js/dist/${name}`), 'utf8');

test('in reveal.js a finger on a handle or a slider leaves the slide where it is', async () => {
  const slides = ['Before', `${peg('controls="scrubber"')}`, 'After'].map(
    (slide) => `<section>${slide}</section>`,
  );
  const page = await visit(
    `<div class="reveal"><div class="slides">${slides.join('')}</div></div>
    <script src="reveal.js"></script>
    <script>Reveal.initialize({ transition: 'none' }).then(() => Reveal.slide(1))</script>`,
    {
      head: `<style>${reveal('reveal.css')}</style>${SCRIPT}`,
      files: { '/reveal.js': reveal('reveal.js') },
      hasTouch: true,
      viewport: { width: 1000, height: 760 },
    },
  );
  const session = await page.context().newCDPSession(page);
  const swipe = async ({ x, y }: { x: number; y: number }, by: number) => {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    for (let step = 1; step <= 4; step++) {
      const touchPoints = [{ x: x + (by * step) / 4, y }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
      await frames(page, 1);
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await frames(page, 2);
  };
  const slide = () => page.evaluate('Reveal.getIndices().h');
  const { middle } = await boxOf(ball(page));
  const beside = { x: 500, y: 20 };

  // The deck remembers this tap, and measures later moves from it.
  await swipe(beside, 0);
  await swipe(middle, 120);
  await expect.poll(() => changesOf(page)).toHaveLength(1);
  expect(await slide()).toBe(1);

  const slider = page.locator('input[type=range]');
  const track = await boxOf(slider);
  await swipe({ x: track.x + 8, y: track.middle.y }, 200);
  expect(Number(await slider.inputValue())).toBeGreaterThan(0.1);
  expect(await slide()).toBe(1);

  await swipe(beside, -160);
  await expect.poll(slide).toBe(2);
});
