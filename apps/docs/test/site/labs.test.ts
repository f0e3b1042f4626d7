import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { visit } from './visit.ts';

test('a ready lab opens in the playground, and what is set there reaches its embed', async () => {
  const page = await visit('teachers');
  const lab = page.locator('[data-lab=carts]');
  await lab.getByText('Expected results').click();
  expect(await lab.innerText()).toContain('A leaves at −0.5 m/s and B at 1 m/s');
  await lab.getByRole('link', { name: /^Edit and export/ }).click();

  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await button('Next impact').click();
  await page.getByText('Impulse: 2 kg·m/s').waitFor();
  await page.getByLabel('Selected').selectOption({ label: 'A' });
  const typed = () =>
    page
      .locator('.pg-panel input')
      .evaluateAll((boxes) => boxes.map((box) => (box as HTMLInputElement).value));
  await expect.poll(typed).toEqual(expect.arrayContaining(['-0.3', '-0.5']));
  await page.getByRole('slider', { name: 'B: mass' }).fill('1');
  await button('Next impact').click();
  await page.getByText('Impulse: 1.5 kg·m/s').waitFor();
  await button('Present').click();
  await button('Reveal').click();
  const bottoms = () =>
    page.evaluate(() =>
      ['.carom-presenting', '[data-lab=momenta]'].map(
        (part) =>
          (document.querySelector(part)?.getBoundingClientRect().bottom ?? NaN) <= innerHeight,
      ),
    );
  await expect.poll(bottoms, { timeout: 20_000 }).toEqual([true, true]);
  await button('Exit').click();
  await button('Measure').click();
  await page.getByRole('combobox', { name: 'Choose a number…' }).selectOption('balls.0.radius');
  const most = page.getByRole('textbox', { name: 'A radius: to' });
  await most.fill('0.16');
  await most.press('Enter');
  await page.getByRole('checkbox', { name: 'Ruler' }).check();

  await button('Export').click();
  const dialog = page.getByRole('dialog');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    dialog.getByRole('button', { name: 'SVG' }).click(),
  ]);
  expect(await readFile(await file.path(), 'utf8')).toContain('Impact at 1.0000 s');
  await dialog.getByRole('radio', { name: 'Iframe' }).check();
  const snippet = await dialog.getByLabel('Text to copy').inputValue();
  await page.goto(/src="([^"]+)"/.exec(snippet)?.[1]?.replaceAll('&amp;', '&') ?? '');
  expect(await page.getByRole('slider', { name: 'A: radius' }).getAttribute('max')).toBe('0.16');
  await page.getByText(/^Ruler: /).waitFor();
});
