import { readFile } from 'node:fs/promises';
import { LAB_SCENES } from '@carom/react';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { seriousFindings } from '../../../tooling/axe.ts';
import { expectAlert } from './harness/figure.ts';
import { visit } from './harness/visit.ts';

const WAIT = { timeout: 20_000 };
const lab = (name: keyof typeof LAB_SCENES, options: string) =>
  `<carom-simulation ${options} scene='${JSON.stringify(LAB_SCENES[name])}'></carom-simulation>`;
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const expectText = (page: Page, part: string, text: RegExp) =>
  expect.poll(() => page.locator(`[data-lab=${part}]`).innerText(), WAIT).toMatch(text);

async function saved(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path());
}

test('a student reads the carts, changes them, and takes the results away', async () => {
  const listening = `<script>addEventListener('carom-settings', (e) => (window.set = e.detail.attributes))</script>`;
  const page = await visit(
    lab('carts', 'show="values impact" sliders="balls.1.mass:1:5:1 restitution"') + listening,
  );
  await expectText(page, 'values', /at the start[^]*A\s+1\s+−1.8\s+0\s+1.5/);
  await button(page, 'Next impact').click();
  await expectText(page, 'values', /at 1 s[^]*A\s+1\s+−0.3\s+0\s+−0.5/);
  await expectText(page, 'impact', /Impulse: 2 kg·m\/s\s+Energy lost: 0 J/);

  const box = page.getByRole('textbox', { name: 'restitution' });
  await box.fill('2');
  await box.press('Enter');
  expect(await page.getByRole('alert').innerText()).toBe('Type a number from 0 to 1.');
  await box.fill('0');
  await box.press('Enter');
  await page.getByRole('slider', { name: 'B: mass' }).press('ArrowLeft');
  await button(page, 'Next impact').click();
  await expectText(
    page,
    'impact',
    /Velocity x \(m\/s\)\s+1.5\s+0.75\s+0\s+0.75[^]*Energy lost: 0.5625 J/,
  );

  await button(page, 'Measure').click();
  await page.getByRole('checkbox', { name: 'Graphs' }).check();
  await page.getByRole('combobox', { name: 'Graph 1' }).selectOption('px');
  await expect.poll(() => page.evaluate('window.set')).toEqual({ graphs: 'px' });
  await page.getByRole('checkbox', { name: 'Ruler' }).check();
  await page.locator('[data-handle="ruler.1"]').press('ArrowRight');
  await expect.poll(() => page.evaluate('window.set.ruler')).toMatch(/^(\S+ ){3}\S+$/);
  await button(page, 'Download').click();
  expect(await seriousFindings(page)).toEqual([]);

  expect(String(await saved(page, 'This moment: SVG'))).toMatch(
    /Impact at 1.0000 s[^]*>A<[^]*\d m</,
  );
  await page.getByRole('checkbox', { name: 'Plots' }).check();
  expect(String(await saved(page, 'Graphs: SVG'))).toMatch(
    />Momentum x \(kg·m\/s\)<[^]*>total 0.5625<[^]*>x 1.5<[^]*>mean 0.75</,
  );
  await page.getByRole('checkbox', { name: 'Semicolons' }).check();
  expect(String(await saved(page, 'CSV: Impacts'))).toContain(';1,5;0;0,75;0;0;0;0,75;0;0,5625');

  const length = page.getByRole('textbox', { name: 'Film and CSV cover' });
  await length.fill('60');
  await button(page, 'Film: GIF').click();
  await button(page, 'Cancel').click();
  await expectText(page, 'downloads', /Cancelled/);
  await length.fill('0.4');
  expect((await saved(page, 'Film: GIF')).toString('latin1')).toMatch(/^GIF89a[^]*NETSCAPE2.0/);
  const duration = await page.evaluate(
    async (bytes) => {
      const video = Object.assign(document.createElement('video'), {
        src: URL.createObjectURL(new Blob([new Uint8Array(bytes)])),
      });
      await new Promise((loaded, failed) =>
        Object.assign(video, { onloadeddata: loaded, onerror: failed }),
      );
      return video.duration;
    },
    [...(await saved(page, 'Film: Video'))],
  );
  expect(duration).toBeCloseTo(0.4, 1);
}, 120_000);

test('sensors count, in Chinese, and a bad setting leaves the rest working', async () => {
  const page = await visit(
    lab(
      'race',
      'lang="zh" show="counters histogram energy-bars" graphs="vz" sliders="balls.9.mass"',
    ),
  );
  await page.getByRole('slider', { name: '时间轴' }).fill('1.7');
  await expectText(page, 'counters', /1\s+1\s+A\s+1.596[^]*2\s+1\s+B\s+1.652[^]*3\s+0/);
  expect(await page.locator('[data-lab=histogram] svg').getAttribute('aria-label')).toMatch(
    /3: 0. 2: 1. 1: 1$/,
  );
  await expect
    .poll(() => page.locator('[data-lab=energyBars] svg').getAttribute('aria-label'), WAIT)
    .toMatch(/内能\D+0\D+被带走\D+27\.08$/);
  expect(await page.getByRole('alert').allInnerTexts()).toEqual([
    expect.stringContaining('无法使用 graphs="vz"。没有名为“vz”的物理量。'),
    expect.stringContaining('场景里没有“balls.9.mass”这个数值。'),
  ]);
});

test('a missing part is reported', async () => {
  const files = { '/carom-lab.js': '' };
  const page = await visit(lab('carts', 'show="values"'), { files, expected: /carom-lab/ });
  expect(await page.getByRole('alert').innerText()).toContain('carom-lab.js');
});

test('a missing encoder is named in the reader’s language, and is asked for again', async () => {
  const page = await visit(lab('carts', 'lang="zh" show="downloads"'), { expected: /404/ });
  await page.route(/carom-(gif|video)\.js/, (route) => route.fulfill({ status: 404 }));
  for (const [name, file] of [
    [/GIF/, 'gif'],
    [/视频/, 'video'],
  ] as const) {
    await page.getByRole('button', { name }).click();
    await expectAlert(page, new RegExp(`^未能生成文件。编码器未能加载.*carom-${file}.js`));
  }
  await page.unrouteAll();
  await page.getByRole('textbox', { name: '时长' }).fill('0.1');
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: /GIF/ }).click();
  expect((await saving).suggestedFilename()).toMatch(/\.gif$/);
});

test('a presented sweep fills the screen, and keeps its result until a clicker gets there', async () => {
  const page = await visit('<carom-ball-arc present></carom-ball-arc>', {
    viewport: { width: 1920, height: 1080 },
  });
  const status = () => page.getByRole('status').first().textContent();
  await button(page, 'Reveal').waitFor();
  expect((await page.locator('.carom-frame').boundingBox())?.height).toBeGreaterThan(850);
  expect((await button(page, 'Reveal').boundingBox())?.height).toBeGreaterThan(50);
  expect(await page.locator('carom-ball-arc').ariaSnapshot()).not.toMatch(/hit|contact/i);
  let presses = 0;
  for (; presses < 40 && (await button(page, 'Reveal').count()) > 0; presses++)
    await page.keyboard.press('PageDown');
  expect(presses).toBeGreaterThan(3);
  await expect.poll(status).toMatch(/^Hit/);
  await page.keyboard.press('b');
  await expect.poll(status).toBe('');
  await page.keyboard.press('Escape');
  await button(page, 'Present').waitFor();
  expect((await page.locator('.carom-frame').boundingBox())?.height).toBeLessThanOrEqual(440);
});

test('a clicker plays a run from impact to impact and back, and all the readings fit the screen', async () => {
  const options = 'present autoplay show="impact momenta" graphs="y vy" sliders="restitution"';
  const page = await visit(lab('bounce', options), { viewport: { width: 1920, height: 1080 } });
  const expectStatus = (text: string) =>
    expect.poll(() => page.getByRole('status').first().textContent(), WAIT).toBe(text);
  await page.getByText('hidden until you reveal').waitFor();
  await page.keyboard.press('PageDown');
  await expectStatus('Impact at 0.6386 s: A meets wall 1.');
  await expectText(page, 'impact', /Impact at 0.63/);
  const bottom = () =>
    page.locator('[data-lab=momenta]').evaluate((chart) => chart.getBoundingClientRect().bottom);
  await expect.poll(bottom, WAIT).toBeLessThanOrEqual(1080);
  const row = await page.getByRole('row', { name: /^Momentum x/ }).boundingBox();
  expect(row?.height).toBeLessThan(60);
  expect(row?.height).toBeGreaterThan(28);

  await page.keyboard.press('PageDown');
  await expectStatus('Impact at 1.6602 s: A meets wall 1.');
  await page.keyboard.press('PageUp');
  await expectStatus('Impact at 0.6386 s: A meets wall 1.');
  await page.keyboard.press('PageUp');
  await page.getByText('hidden until you reveal').waitFor();
});

test('values turn on their side on a phone and stand beside the picture on a laptop, and any graph can be pressed', async () => {
  const page = await visit(lab('loop', 'show="values" graphs="speed:y"'), {
    viewport: { width: 360, height: 1400 },
  });
  await page.getByRole('slider', { name: 'Timeline' }).fill('0.3');
  await expectText(page, 'values', /at 0.3 s\s+Quantity\s+ball 1\s+Mass \(kg\)\s+0.1\n/);
  const graph = page.locator('[data-lab=graph] svg');
  const { width = 0 } = (await graph.boundingBox()) ?? {};
  await graph.click({ position: { x: width - 2, y: 180 } });
  await expectText(page, 'values', /at the start[^]*Potential energy \(J\)\s+1.177/);

  await page.setViewportSize({ width: 1366, height: 700 });
  const boxOf = async (selector: string) => ({
    x: NaN,
    y: NaN,
    width: NaN,
    ...(await page.locator(selector).boundingBox()),
  });
  await expect.poll(async () => (await boxOf('.carom-lab')).y, WAIT).toBeLessThan(20);
  const [picture, panel] = [await boxOf('.carom-frame'), await boxOf('.carom-lab')];
  expect(picture.x + picture.width).toBeLessThanOrEqual(panel.x + 1);
});
