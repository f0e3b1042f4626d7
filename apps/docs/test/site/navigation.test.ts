import { expect, test } from 'vitest';
import { awake, centerOf, site, visit } from './visit.ts';

test('the home page opens on a figure that answers a drag', async () => {
  const page = await awake(await visit(''));
  const tip = await centerOf(page.locator('[data-handle="balls.0.velocity"]'));
  const ball = await centerOf(page.locator('[data-handle="balls.0.center"]'));
  expect(await page.getByRole('status').textContent()).toMatch(/^Hit/);
  await page.mouse.move(tip.x, tip.y);
  await page.mouse.down();
  await page.mouse.move(ball.x, ball.y - 100, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => page.getByRole('status').textContent()).toMatch(/^Miss/);
});

test('the language and theme switches work by keyboard, and keep the page', async () => {
  const page = await awake(await visit('lessons/fast-balls/'));
  await page.getByRole('link', { name: '中文' }).press('Enter');
  await page.getByRole('heading', { level: 1, name: '高速小球' }).waitFor();
  expect(page.url().replace(/\.html$/, '')).toBe(`${site.url}zh/lessons/fast-balls`);

  const paper = () =>
    page
      .locator('.carom')
      .first()
      .evaluate((figure) => getComputedStyle(figure).backgroundColor);
  const light = await paper();
  await page.getByRole('button', { name: '切换浅色或深色模式' }).press('Enter');
  await expect.poll(paper).not.toBe(light);
});

test('a lesson shows its text, maths and pictures without JavaScript', async () => {
  const page = await visit('lessons/fast-balls.html', { javaScriptEnabled: false });
  expect(await page.locator('.task svg.carom-layer').count()).toBe(
    await page.locator('.task').count(),
  );
  expect(await page.locator('.katex-display').first().isVisible()).toBe(true);
});

test('on a phone, the menu and the home page reach every section with large targets', async () => {
  const page = await awake(
    await visit('', { viewport: { width: 360, height: 640 }, hasTouch: true }),
  );
  const menu = page.getByRole('button', { name: 'Menu' });
  const teachers = page.locator('.site-nav').getByRole('link', { name: 'For teachers' });
  expect(await teachers.isVisible()).toBe(false);
  await menu.click();
  const misfits = (targets: string) =>
    page.locator(targets).evaluateAll((all) =>
      all.flatMap((target) => {
        const { width, height, right } = target.getBoundingClientRect();
        return Math.min(width, height) < 44 || right > 360 ? [target.outerHTML] : [];
      }),
    );
  expect(await misfits('.site-nav :is(a, button), .home :is(a, label)')).toEqual([]);
  await page.keyboard.press('Escape');
  await teachers.waitFor({ state: 'hidden' });
  await menu.press('Enter');
  await teachers.click();
  await page.getByRole('heading', { level: 1, name: 'For teachers' }).waitFor();
  expect(await menu.getAttribute('aria-expanded')).toBe('false');
  expect(await misfits('.ready-lab-links a, .ready-lab summary, .ready-figures a')).toEqual([]);
  // Only the manual stacks its rows, and so needs to name each cell's column.
  const cell = page.locator('td[data-column]').first();
  expect(await cell.evaluate((own) => getComputedStyle(own, '::before').content)).toBe('none');
  expect(await page.locator('a.rp-sidebar-item[href*="/lessons/"]').count()).toBeGreaterThan(0);
  expect(await page.locator('a.rp-sidebar-item[href*="/manual/"]').count()).toBe(0);
});
