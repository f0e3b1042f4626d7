import { expect, test } from 'vitest';
import { createWords } from '../../react/src/words/all.ts';
import { LAB_TEXTS } from '../../react/src/words/lab/index.ts';
import { PRESENT_TEXTS } from '../../react/src/words/present/index.ts';
import { ball, boxOf, changesOf, expectAlert, expectStatus, frames } from './harness/figure.ts';
import { expectToDrag, peg, PEG, pictureOf, sceneOf, setAttribute } from './harness/figure.ts';
import { built } from './harness/site.ts';
import { visit } from './harness/visit.ts';

test.each([
  [
    'carom-swept-balls',
    { theme: 'Dark', view: '0，0，400，200', 'aspect-ratio': '16 / 9', grid: '', axes: 'axes' },
    { 'y-up': 'true', show: 'construction, Bounce', hide: 'move-back', step: '2' },
  ],
  [
    'carom-simulation',
    { grid: '7', show: 'velocities', 'arrow-seconds': '.2' },
    { colors: 'rgb(200 0 100), teal' },
  ],
])('each attribute changes the picture of <%s>', async (tag, some, more) => {
  const page = await visit(peg('', tag));
  for (const [name, text] of Object.entries({ ...some, ...more })) {
    const before = await pictureOf(page);
    await setAttribute(page, name, text);
    await expect.poll(async () => (await pictureOf(page)) !== before, { message: name }).toBe(true);
    expect(await page.getByRole('alert').count(), name).toBe(0);
  }
});

test('title, label, messages and the nearest lang set the words', async () => {
  const page = await visit(peg(`title="A <i>peg</i>" pan-zoom`));
  await page.getByText('A <i>peg</i>').waitFor();
  await setAttribute(page, 'label', 'Figure 2');
  await page.getByRole('figure', { name: 'Figure 2' }).waitFor();
  await page.evaluate(() => (document.documentElement.lang = 'zh-Hans'));
  await expectStatus(page, /^碰撞/);
  await setAttribute(page, 'lang', 'qaa');
  await expectStatus(page, /^Hit/);
  await setAttribute(page, 'messages', '{"view.zoomIn": "Vergrößern"}');
  await page.getByRole('button', { name: 'Vergrößern' }).waitFor();
});

test.each(['carom.js', 'carom-sweeps.js'])(
  '%s takes the keys of every text of the kit, and no others',
  async (script) => {
    const page = await visit(peg(), { files: { '/carom.js': built(script) } });
    const every = { ...createWords().messages, ...LAB_TEXTS.en, ...PRESENT_TEXTS.en };
    for (const key of ['exercise.chek', 'lab.tim', 'present.nxt', 'world.ply', 'lab', 'toString']) {
      await setAttribute(page, 'messages', JSON.stringify({ ...every, [key]: 'Text' }));
      await expectAlert(page, new RegExp(`unknown name \\W?${key}\\W`));
    }
    await setAttribute(page, 'messages', JSON.stringify({ ...every, 'control.steps': 'Schritte' }));
    await page.getByRole('button', { name: 'Schritte' }).waitFor();
  },
);

test('locked, unlocked and controls choose what the reader gets', async () => {
  const page = await visit(peg('locked unlocked="balls.*.velocity" controls="ends-only"'));
  const handles = () =>
    page.locator('[data-handle]').evaluateAll((all) => all.map(({ dataset }) => dataset.handle));
  await expect.poll(handles).toEqual(['balls.0.velocity']);
  expect(await page.locator('input, button').count()).toBe(1);
  await setAttribute(page, 'locked', 'balls, obstacles.0.radius');
  await expect.poll(handles).toEqual(['balls.0.velocity', 'obstacles.0.center']);
  await setAttribute(page, 'locked', 'false');
  await expect.poll(async () => (await handles())[0]).toBe('balls.0.center');
  await setAttribute(page, 'controls', 'none');
  await expect.poll(() => page.locator('input, button').count()).toBe(0);
});

test('the reader steps on from the step that the page chose, until it chooses again', async () => {
  const page = await visit(peg('step="1"'));
  await page.getByRole('button', { name: 'Next' }).click();
  await setAttribute(page, 'grid', '');
  await page.getByText('Step 3 of').waitFor();
  await setAttribute(page, 'step', 'move');
  await page.getByText('Step 1 of').waitFor();
  await setAttribute(page, 'step', '1');
  await expect.poll(() => page.getByText('Step 2 of').count()).toBe(1);
});

test.each([
  [
    'carom-ball-arc',
    { theme: 'blue', view: '0 0 100', 'aspect-ratio': '16/0', grid: '10px', axes: 'no' },
    { show: 'bonce', controls: 'play', locked: 'ball.0', step: '-1', messages: '{oops' },
  ],
  [
    'carom-simulation',
    { speed: '5000', 'frame-rate': '0', 'trail-seconds': '31', 'arrow-seconds': '1,5' },
    { colors: 'rouge', plots: 'heat', hide: 'bounce', autoplay: 'maybe' },
  ],
])('a bad attribute of <%s> is named with its value, and costs no edit', async (tag, ...bad) => {
  const page = await visit(peg('', tag));
  await expectToDrag(ball(page));
  const edited = await sceneOf(page);
  for (const [name, text] of bad.flatMap(Object.entries<string>)) {
    await setAttribute(page, name, text);
    await expectAlert(page, new RegExp(`${name} .*${text.replace('{', '\\{')}`));
    await page.evaluate((key) => figure.removeAttribute(key), name);
    await boxOf(ball(page));
  }
  expect(await sceneOf(page)).toEqual(edited);
});

test('a simulation plays as its attributes say, and playing leaves its scene alone', async () => {
  const page = await visit(peg('autoplay naive frame-rate="7" speed="2"', 'carom-simulation'));
  await expectStatus(page, /7 times a second|slower/);
  expect(await page.getByLabel('Frame rate').inputValue()).toBe('7');
  expect(await page.getByLabel('Speed').inputValue()).toBe('2');
  await page.getByLabel('Speed').selectOption('1');
  await page.getByLabel('Test only once a frame').uncheck();
  await expectStatus(page, /found exactly|No impact is skipped/);
  await frames(page);
  await page.getByText('Impacts: 1').waitFor();
  await page.getByRole('button', { name: 'Pause' }).click();
  await expectStatus(page, /^Paused.*: 1\./);
  expect(await page.getByLabel('Speed').inputValue()).toBe('1');
  await page.getByLabel('Timeline').fill('0.25');
  await expectStatus(page, /^Paused at 0\.25.*: 0\./);
  await setAttribute(page, 'plots', 'momentum');
  await page.getByText('Momentum').first().waitFor();
  expect(await page.getByText('Energy').count()).toBe(0);
  expect([await sceneOf(page), await changesOf(page)]).toEqual([PEG, []]);
});

test('autoplay waits for a reader who has asked for less motion', async () => {
  const page = await visit(peg('autoplay', 'carom-simulation'), { reducedMotion: 'reduce' });
  await boxOf(ball(page));
  await expectStatus(page, /^Ready/);
});
