import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { boxOf, frames, handle, mount, placeOf, status } from './harness/visit.ts';

const PATIENT = { timeout: 30_000 };
const expectStatus = (page: Page, text: RegExp) =>
  expect.poll(() => status(page), PATIENT).toMatch(text);
const score = async (page: Page, name: string) =>
  Number(await page.locator(`[data-score="${name}"]`).textContent());

/** The page's pixel for a point of a view. */
async function mapOf(page: Page, left: number, top: number, width: number) {
  await page.locator('canvas').first().waitFor();
  const box = await boxOf(page, '.carom-frame');
  const scale = box.width / width;
  return (x: number, y: number) => [box.x + (x - left) * scale, box.y + (y - top) * scale] as const;
}

/** The red, green and blue at a pixel of the page. */
function colorAt(page: Page, [x, y]: readonly [number, number]) {
  return page
    .locator('canvas')
    .first()
    .evaluate(
      (canvas: HTMLCanvasElement, at) => {
        const { left, top } = canvas.getBoundingClientRect();
        const pixel = canvas.getContext('2d')?.getImageData(at.x - left, at.y - top, 1, 1);
        return [...(pixel?.data ?? [])].slice(0, 3).join();
      },
      { x, y },
    );
}

test('pool is placed, aimed and shot by mouse and by keys', async () => {
  const page = await mount('Pool');
  const at = await mapOf(page, -1.13, -0.635, 2.26);
  const drag = async (from: readonly [number, number], to: readonly [number, number]) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    await page.mouse.up();
  };
  await handle(page, 'cue').waitFor();
  await drag(at(-0.495, 0), at(-0.7, 0.2));
  expect((await placeOf(page, 'cue')).x).toBeCloseTo(at(-0.7, 0.2)[0], -0.5);
  await drag(at(-0.3, 0.3), at(-1.01, 0.517));
  await expectStatus(page, /This shot scratches/);
  await page.keyboard.press('Space');
  await expectStatus(page, /^Scratch/);
  expect(await score(page, 'Shots')).toBe(2);

  // A soft shot up the table, after which the cue ball is no longer in hand.
  await page.mouse.click(...at(0, 0));
  await page.keyboard.press('w');
  await page.keyboard.press('ArrowDown');
  expect(await page.getByLabel('Draw / follow').inputValue()).toBe('0.25');
  expect(await page.getByLabel('Power').inputValue()).toBe('0.4');
  await page.getByLabel('Power').fill('0');
  await page.getByLabel('Draw / follow').fill('0');
  await page.getByRole('button', { name: 'Shoot' }).click();
  await expectStatus(page, /^Nothing dropped/);
  await drag(at(-0.38, 0), at(-0.6, 0));
  await expectStatus(page, /^Rolling/);
  expect(await score(page, 'Shots')).toBe(4);
});

test('on a phone the table stands upright, and a game goes on when the phone is turned', async () => {
  const page = await mount('Pool', {}, { viewport: { width: 560, height: 900 } });
  await handle(page, 'cue').waitFor();
  const box = await boxOf(page, '.carom-frame');
  const scale = Math.min(box.width / 1.27, box.height / 2.26);
  const at = (x: number, y: number) =>
    [box.x + box.width / 2 + y * scale, box.y + box.height / 2 - x * scale] as const;
  await expect.poll(() => colorAt(page, at(-0.8, 0.2))).toBe('23,128,90');
  await page.mouse.move(...at(-0.495, 0));
  await page.mouse.down();
  await page.mouse.move(...at(-0.7, 0.2), { steps: 2 });
  await page.mouse.up();
  await expect.poll(async () => (await placeOf(page, 'cue')).y).toBeCloseTo(at(-0.7, 0.2)[1], -0.5);
  await page.mouse.click(...at(-1.01, 0.517));
  await expectStatus(page, /This shot scratches/);
  await page.keyboard.press('Space');
  await page.setViewportSize({ width: 900, height: 600 });
  await expectStatus(page, /^Scratch/);
  const { width, height } = await boxOf(page, '.carom-frame');
  expect(width).toBeGreaterThan(height);
});

test('pinball takes the keys and two fingers, and pauses when it is left', async () => {
  const page = await mount('Pinball', {}, { hasTouch: true });
  const at = await mapOf(page, -2, -2, 54);
  const raised = async () =>
    (await Promise.all([at(17.3, 84.1), at(28.7, 84.1)].map((tip) => colorAt(page, tip)))).map(
      (color) => color === '255,159,69',
    );
  await page.keyboard.press('Tab');
  await page.keyboard.down('ArrowLeft');
  await expect.poll(raised, PATIENT).toEqual([true, false]);
  await page.keyboard.up('ArrowLeft');

  const touch = await page.context().newCDPSession(page);
  const fingers = (...points: (readonly [number, number])[]) =>
    touch.send('Input.dispatchTouchEvent', {
      type: points.length > 0 ? 'touchStart' : 'touchEnd',
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  await fingers(at(30, 60));
  await frames(page, 70);
  await fingers();
  await frames(page, 10);
  await fingers(at(10, 60), at(36, 60));
  await expect.poll(raised, PATIENT).toEqual([true, true]);
  await fingers();
  await expect.poll(raised, PATIENT).toEqual([false, false]);
  await expect.poll(() => score(page, 'Score'), PATIENT).toBeGreaterThan(0);
  await page.mouse.click(800, 700);
  await expectStatus(page, /^Paused/);

  await page.getByText('Test once a frame').click();
  await expect.poll(() => score(page, 'Through walls'), PATIENT).toBeGreaterThanOrEqual(0);
  await expectStatus(page, /launches itself|gold targets|through a wall/);
});

test('the paddle follows the mouse and the keys, and a click serves', async () => {
  const page = await mount('Breakout');
  const at = await mapOf(page, -2, -2, 124);
  const expectPaddle = (x: number) =>
    expect.poll(() => colorAt(page, at(x, 103.5)), PATIENT).toBe('255,255,255');
  await page.mouse.move(...at(95, 60));
  await expectPaddle(95);
  await page.keyboard.press('Tab');
  await page.keyboard.down('ArrowLeft');
  await expectPaddle(3);
  await page.keyboard.up('ArrowLeft');
  await page.mouse.click(...at(30, 60));
  await expect.poll(() => score(page, 'Score'), PATIENT).toBeGreaterThan(0);
  await page.getByRole('button', { name: 'New game' }).click();
  expect(await score(page, 'Score')).toBe(0);
  await page.keyboard.press('Space');
  await expectStatus(page, /^The further/);
});
