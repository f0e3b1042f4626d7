import { decodeScene } from '@carom/core';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { outline } from '../../config/outline.ts';
import { awake, centerOf, visit } from './visit.ts';

const exerciseOn = (page: Page, id: string) => page.locator(`[data-exercise="${id}"]`);
const feedback = (page: Page, id: string) =>
  exerciseOn(page, id).locator('.carom-feedback').textContent();
const tally = (page: Page, within: string) =>
  page.locator(`${within} .pips`).first().getAttribute('aria-label');

async function typeAnswer(page: Page, id: string, text: string) {
  const box = exerciseOn(page, id).locator('.carom-answer input');
  await box.fill(text);
  await box.press('Enter');
}

test('each kind of exercise is solved by keyboard, and the course remembers', async () => {
  const page = await awake(await visit('lessons/vectors.html'));
  await typeAnswer(page, 'vectors/distance', '17');
  await expect.poll(() => feedback(page, 'vectors/distance')).toContain('round the corner');
  await typeAnswer(page, 'vectors/distance', '13');

  const aim = exerciseOn(page, 'vectors/aim');
  await aim.scrollIntoViewIfNeeded();
  for (const key of ['Left', 'Down', 'Down', 'Down'])
    await aim.locator('[data-handle]').press(`Arrow${key}`);
  await aim.getByRole('button', { name: 'Check' }).press('Enter');
  await expect.poll(() => page.locator(':focus').textContent()).toBe('Start again');

  await exerciseOn(page, 'vectors/normal').getByRole('radio').first().focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => tally(page, '.rp-sidebar-item')).toBe('3 of 3 exercises solved');

  await awake(await page.reload().then(() => page));
  await expect.poll(() => page.locator('.carom-exercise[data-solved=true]').count()).toBe(3);
  await page.getByRole('link', { name: 'Carom home' }).click();
  await page.getByRole('link', { name: 'Go on with lesson 2' }).waitFor();
  page.once('dialog', (dialog) => void dialog.accept());
  await page.getByRole('button', { name: 'Clear progress' }).click();
  await expect.poll(() => tally(page, '.home-card')).toBe('0 of 3 exercises solved');
});

test('a change of language keeps the section, the goals, the figures and the answers', async () => {
  const page = await awake(await visit('lessons/overlap.html'));
  const task = page.locator('.task').nth(2);
  await task.getByRole('button', { name: 'Show me' }).click();
  const practice = page.locator('.practice', { has: exerciseOn(page, 'overlap/depth') });
  const question = () => practice.locator('.carom-question').textContent();
  const first = await question();
  await practice.getByRole('button', { name: 'Another one' }).click();
  await expect.poll(question).not.toBe(first);
  const numbers = async () => (await question())?.match(/\d+/g)?.toSorted();
  const asked = await numbers();
  await typeAnswer(page, 'overlap/depth', '777');
  expect(await practice.getByRole('link').count()).toBe(0);
  const heading = page.locator('.lesson h2').nth(2);
  await heading.evaluate((each) =>
    scrollBy({ top: each.getBoundingClientRect().top - 200, behavior: 'instant' }),
  );

  // A locator's click would first scroll, to bring the sticky bar to the middle.
  const link = await centerOf(page.getByRole('link', { name: '中文' }));
  await page.mouse.click(link.x, link.y);
  await expect.poll(() => heading.textContent()).toContain('最短的出路');
  await expect
    .poll(async () => Math.abs(((await heading.boundingBox())?.y ?? 0) - 200))
    .toBeLessThan(2);
  expect(await task.locator('[data-reached=true]').count()).toBe(1);
  expect(await task.getByRole('status').textContent()).toContain('最短');
  expect(await numbers()).toEqual(asked);
  expect(await practice.getByRole('textbox').inputValue()).toBe('777');
  expect(await feedback(page, 'overlap/depth')).toContain('圆心距');
  expect(await page.locator('.lesson pre').textContent()).toContain('两个圆心重合时');

  await practice.getByRole('button', { name: /答案/ }).click();
  await practice.getByRole('link', { name: '实验场' }).waitFor();
});

test('exercises work in Chinese when storage is blocked', async () => {
  const page = await visit('zh/lessons/overlap.html');
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  });
  await page.reload();
  await typeAnswer(await awake(page), 'overlap/depth', '６');
  await expect.poll(() => feedback(page, 'overlap/depth')).toContain('答对了');
  expect(await tally(page, '.lesson-place')).toBe('已完成 1 道练习，共 3 道');
});

test('a figure links to the playground with its scene as it now stands', async () => {
  const page = await awake(await visit('lessons/overlap.html'));
  const task = page.locator('.task').first();
  const link = task.getByRole('link', { name: 'Playground' });
  const scene = async () => decodeScene((await link.getAttribute('href'))?.split('#')[1] ?? '');
  const before = await scene();
  expect(before.obstacles).toEqual([{ kind: 'circle', center: { x: 170, y: 84 }, radius: 40 }]);

  await task.scrollIntoViewIfNeeded();
  const { x, y } = await centerOf(task.locator('[data-handle]'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 60);
  await page.mouse.up();
  await expect.poll(async () => (await scene()).balls[0]?.center.y).toBeGreaterThan(70);

  const [playground] = await Promise.all([page.context().waitForEvent('page'), link.click()]);
  const handle = playground.locator('[data-handle="balls.0.center"]');
  expect(await handle.getAttribute('aria-valuetext')).toBe(
    await task.locator('[data-handle]').getAttribute('aria-valuetext'),
  );
});

test('with no JavaScript, "next" leads through the course, and every figure has a picture and a scene', async () => {
  const page = await visit('', { javaScriptEnabled: false });
  let next = await page.locator('.home-card').first().getAttribute('href');
  for (const { name, title } of outline()) {
    expect(next).toContain(`/lessons/${name}`);
    await page.goto(new URL(next ?? '', page.url()).href);
    expect(await page.locator('h1').textContent()).toContain(title.en);
    const lacking = page.locator(
      '.task:not(:has(svg.carom-layer)), .task:not(:has(a[href*="playground.html#"]))',
    );
    expect([name, await lacking.locator('.task-text').allTextContents()]).toEqual([name, []]);
    expect(await page.locator('.practice a').count()).toBe(0);
    next = await page.locator('.rp-prev-next-page__next').getAttribute('href');
  }
});

test('in print a dark lesson is dark on white, with its pictures and without its controls', async () => {
  const page = await awake(await visit('lessons/tunnelling.html', { colorScheme: 'dark' }));
  await page.emulateMedia({ media: 'print' });
  await expect
    .poll(() => page.locator('svg.carom-layer:visible').count())
    .toBe(await page.getByRole('figure').count());
  expect(
    await page.locator('button:visible, .site-nav:visible, .rp-sidebar-item:visible').count(),
  ).toBe(0);
  expect(await page.locator('h1').evaluate((title) => getComputedStyle(title).color)).toBe(
    'rgb(28, 35, 48)',
  );
});
