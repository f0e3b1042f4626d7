import { readFile } from 'node:fs/promises';
import { encodeScene, type Scene } from '@carom/core';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { STARTERS } from '../../src/playground/gallery/starters.ts';
import { words as gallery } from '../../src/playground/gallery/words/en.ts';
import { words as en } from '../../src/playground/words/en.ts';
import { addressed, box, button, choose, edit, expectScene, handle, SCENE } from './editor.ts';
import { site, visit } from './visit.ts';

const titled = (title: string): Scene => ({ ...SCENE, title });
const open = (page: Page, name: string, buffer: Buffer) =>
  page.locator('[type=file]').setInputFiles({ name, mimeType: 'application/json', buffer });
const expectAlert = (page: Page, pattern: RegExp) =>
  expect.poll(() => page.getByRole('alert').textContent()).toMatch(pattern);

test('the work and its undo history outlive a reload and a change of language', async () => {
  const page = await edit();
  await box(page, 'Title').fill('');
  // More keys than the editor writes to the address in one burst.
  const title = 'Quite a long title, typed as fast as the keys will go';
  await page.keyboard.type(title);
  await page.reload();
  await expectScene(page, titled(title));
  await page.getByRole('link', { name: '中文' }).click();
  await button(page, '撤销').click();
  await expectScene(page, SCENE);
  await page.getByRole('link', { name: '实验场' }).click();
  await expectScene(page, SCENE);
  expect(new URL(page.url()).pathname).toContain('/zh/playground');
});

test('Back keeps the latest work across a change of language, but returns from another link', async () => {
  const page = await edit();
  const obstacles = async () => (await addressed(page)).obstacles;
  await page.getByRole('link', { name: '中文' }).click();
  await button(page, '添加圆').click();
  await expect.poll(obstacles).toHaveLength(4);
  await page.goto(page.url().replace(/#.*/, `#${encodeScene(titled('Another'))}`));
  await expect.poll(() => box(page, '标题').inputValue()).toBe('Another');
  await page.goBack();
  await expect.poll(() => box(page, '标题').inputValue()).toBe(SCENE.title);
  await page.goBack();
  await button(page, 'Add circle').click();
  await expect.poll(obstacles).toHaveLength(5);
  await page.goForward();
  await button(page, '添加圆').waitFor();
  await expect.poll(obstacles).toHaveLength(5);
});

test('a simulation’s link in the JSON pane opens as it was shared', async () => {
  const page = await edit();
  await choose(page, 'JSON');
  const link = `${site.url}playground?mode=simulation&naive=true#${encodeScene(titled('Run'))}`;
  await box(page, 'Scene as JSON').fill(link);
  await expectScene(page, titled('Run'));
  expect(await page.getByLabel('Test only once a frame').isChecked()).toBe(true);
  expect(JSON.parse(await box(page, 'Scene as JSON').inputValue())).toEqual(titled('Run'));
});

test('a damaged address is reported and left as it is, and a new one is followed', async () => {
  const cut = encodeScene(SCENE).slice(0, -12);
  const page = await visit(`playground#${cut}`);
  await expectAlert(page, /cut short/);
  expect(new URL(page.url()).hash).toBe(`#${cut}`);
  await page.goto(page.url().replace(cut, encodeScene(SCENE)));
  await handle(page, 'balls.1.center').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
  await page.goto(page.url().replace(/#.*/, '#%E0%A4%A'));
  await expectAlert(page, /damaged/);
  await button(page, 'Dismiss').click();
  await expectScene(page, SCENE);
});

test('a file is opened, dropped or pasted, and a bad one changes nothing', async () => {
  const page = await edit();
  const hand = (type: 'drop' | 'paste', text: string, fileName?: string) =>
    page.evaluate(
      (given) => {
        const data = new DataTransfer();
        if (given.fileName) data.items.add(new File([given.text], given.fileName));
        else data.setData('text/plain', given.text);
        const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
        const event =
          given.type === 'drop' ? new DragEvent('drop', init) : new ClipboardEvent('paste', init);
        document.body.dispatchEvent(event);
      },
      { type, text, fileName },
    );

  await open(page, 'a.json', Buffer.from(`\uFEFF${JSON.stringify(titled('记事本'))}`, 'utf16le'));
  await expectScene(page, titled('记事本'));
  await hand('drop', JSON.stringify(titled('Dropped')), 'b.json');
  await expectScene(page, titled('Dropped'));
  await hand('paste', `${site.url}playground#${encodeScene(titled('Linked'))}`);
  await expectScene(page, titled('Linked'));
  await hand('paste', `\`\`\`json\n${JSON.stringify(titled('Pasted'))}\n\`\`\``);
  await expectScene(page, titled('Pasted'));

  await open(page, 'empty.json', Buffer.from(''));
  await expectAlert(page, /empty\.json.*empty/);
  await open(page, 'photo.png', Buffer.from([0x89, 0x50, 0x4e, 0x47]));
  await expectAlert(page, /photo\.png.*UTF-8/);
  await hand('drop', JSON.stringify({ ...SCENE, restitution: 2 }), 'c.json');
  await expectAlert(page, /c\.json.*restitution.*2/);
  await hand('paste', 'Dear class,');
  await expectAlert(page, /not a scene.*Line 1/);
  await expectScene(page, titled('Pasted'));
  await button(page, 'Undo').click();
  await expectScene(page, titled('Linked'));

  const svg = `<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="5 0 90 60">
    <rect x="10" y="10" width="20" height="10" fill="none"/><circle cx="60" cy="30" r="5"/><text>Hi</text></svg>`;
  for (const give of [
    () => open(page, 'a.svg', Buffer.from(svg)),
    () => hand('drop', svg, 'a.svg'),
    () => hand('paste', svg),
  ]) {
    await give();
    await expect
      .poll(() => addressed(page))
      .toMatchObject({
        view: { x: 5, y: 0, width: 90, height: 60 },
        obstacles: [{ kind: 'circle', center: { x: 60, y: 30 } }],
        outlines: [{ kind: 'box', center: { x: 20, y: 15 } }],
      });
    await page.getByText('Imported 2 shapes. Skipped: 1 text.').waitFor();
    await button(page, 'Undo').click();
    await expectScene(page, titled('Linked'));
    expect(await page.getByText('Imported').count()).toBe(0);
  }
  await hand('paste', svg.replace(/<rect.*<text/, '<text'));
  await expectAlert(page, /turn text into paths/);
});

test('every scene of the gallery opens in its mode, with a handle on each ball', async () => {
  const page = await edit();
  for (const { name, scene, look } of STARTERS) {
    await button(page, 'Gallery').click();
    await button(page, gallery.starters[name]).click();
    await expect.poll(() => addressed(page)).toMatchObject(scene);
    expect(await page.getByRole('radio', { name: en.modes[look.mode] }).isChecked()).toBe(true);
    const centers = page.locator('[data-handle^="balls."][data-handle$=".center"]');
    await expect.poll(() => centers.count()).toBe(scene.balls.length);
    expect(await page.getByRole('alert').count()).toBe(0);
  }
});

test('100,000 balls, too many for an address, are opened, reloaded and saved whole', async () => {
  const balls = Array.from({ length: 100_000 }, (_, index) => ({
    center: { x: (index % 400) * 3, y: Math.floor(index / 400) * 3 },
    radius: 1,
    velocity: { x: Math.sin(index), y: Math.cos(index) },
  }));
  const page = await edit();
  await open(page, 'gas.json', Buffer.from(JSON.stringify({ version: 1, balls, obstacles: [] })));
  await page.getByText('too large for a link').waitFor();
  await expect.poll(() => new URL(page.url()).hash).toBe('');
  await page.reload();
  await button(page, 'Export').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Scene JSON').click(),
  ]);
  const saved = JSON.parse(await readFile(await file.path(), 'utf8'));
  expect(encodeScene(saved)).toBe(encodeScene({ version: 1, balls, obstacles: [] }));
});

test('what is refused or left out is told in Chinese, by the inspector’s names', async () => {
  const page = await edit(SCENE, 'zh/playground?mode=simulation');
  const give = (text: string) => open(page, 'a', Buffer.from(text));
  const svg = (inside: string) => `<svg xmlns="http://www.w3.org/2000/svg">\n${inside}</svg>`;
  await give(svg('<g>'));
  await expectAlert(page, /已损坏（从第 2 行起），请重新另存为普通 SVG。$/);
  await give(svg('<g>'.repeat(201) + '</g>'.repeat(201)));
  await expectAlert(page, /分组层数超过了 200。\P{Script=Latin}*$/u);
  await give(JSON.stringify(SCENE).replace('"radius":14', '"radius":-1'));
  await expectAlert(page, /圆 2：半径/);
  await give('<carom-simulation src="galton.json"></carom-simulation>');
  await expectAlert(page, /没有场景本身/);

  await button(page, '播放').click();
  await give(
    `<carom-simulation id="a" hide="status" colors="gold" scene="${encodeScene(titled('B'))}">`,
  );
  await page.getByText('无法保留这些设置：hide、colors。').waitFor();
  // The run that was playing does not carry the new scene off.
  await handle(page, 'balls.0.center').waitFor();
  await expectScene(page, titled('B'));
  await page.getByLabel('当前选中').selectOption('obstacles.1');
  await box(page, '半径').fill('-1');
  await page.keyboard.press('Enter');
  await expectAlert(page, /^圆 2：半径/);
});
