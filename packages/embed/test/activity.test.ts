import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  drawActivity,
  markResult,
  parseResult,
  toOfflinePage,
  toScorm,
  type Activity,
} from '@carom/activity';
import type { Vec } from '@carom/core';
import { unzipSync } from 'fflate';
import type { FrameLocator, Locator, Page } from 'playwright';
import { describe, expect, inject, test } from 'vitest';
import { seriousFindings } from '../../../tooling/axe.ts';
import { HOMEWORK } from '../../activity/test/support.ts';
import { built, serve } from './harness/site.ts';
import { open, visit } from './harness/visit.ts';

interface Cmi {
  core: {
    student_id: string;
    student_name: string;
    lesson_status?: string;
    score?: { raw: string };
  };
  suspend_data?: string;
  interactions?: object;
}

const script = () => built('carom-activity.js');
const answersOf = (seed: string) =>
  drawActivity(HOMEWORK, seed).questions.map(({ answer }) => answer) as [number, Vec, number, Vec];
const question = (page: Page | FrameLocator, id: string) => page.locator(`[data-question="${id}"]`);
const status = (one: Locator) => one.getAttribute('data-status');
const said = (one: Locator) => one.locator('.carom-said').innerText();

async function type(one: Locator, ...texts: unknown[]) {
  const boxes = one.locator('.carom-box input');
  for (const [index, text] of texts.entries()) await boxes.nth(index).fill(String(text));
  await boxes.first().press('Enter');
}

const withElement = (attributes: string, activity: Activity = HOMEWORK) =>
  visit(
    `<carom-activity ${attributes}></carom-activity><script>scores = []; addEventListener('carom-score', (event) => scores.push(event.detail))</script>`,
    {
      head: '<script src="carom-activity.js"></script>',
      files: { '/carom-activity.js': script(), '/homework.json': JSON.stringify(activity) },
      expected: /404/,
    },
  );

test('a student works through each kind, reloads, and hands in a file', async () => {
  const page = await withElement('src="homework.json" seed="ada"');
  const [speed, place] = answersOf('ada');
  const [first, second, third, fourth] = HOMEWORK.questions.map(({ id }) => question(page, id)) as [
    Locator,
    Locator,
    Locator,
    Locator,
  ];
  await second.locator('[data-handle]').waitFor();
  const before = await page.locator('carom-activity').ariaSnapshot();
  expect(before).not.toMatch(
    new RegExp(`${Math.abs(speed).toFixed(2)}|hits (disc|wall|ball)|slider "Time|"Play|link`),
  );
  expect(await first.locator('math').count()).toBe(2);

  expect(await first.innerText()).toContain('An answer within 1% counts.');
  await type(first, 'fast');
  await expect.poll(() => said(first)).toContain('is not a number');
  await type(first, -speed);
  await expect.poll(() => said(first)).toMatch(/sign.*2 tries left/s);
  await first.getByRole('button', { name: 'Check' }).dblclick();
  await expect.poll(() => said(first)).toMatch(/2 tries left.*checked this answer already/s);
  await type(first, `${speed.toFixed(3).replace('.', ',').replace('-', '−')}0 m/s`);
  await expect.poll(() => said(first)).toMatch(/Right.*ball 1 hits ball 2/s);
  // The run plays up to the impact, and waits there.
  await first.getByRole('button', { name: 'Pause' }).waitFor();
  await first.getByRole('button', { name: 'Play' }).waitFor();
  const impact = drawActivity(HOMEWORK, 'ada').questions[0]?.time ?? NaN;
  expect(Number(await first.getByRole('slider').inputValue())).toBeCloseTo(impact, 1);

  await second.locator('[data-handle]').press('Shift+ArrowRight');
  await expect.poll(() => second.locator('.carom-box input').first().inputValue()).not.toBe('0');
  await type(second, 13, place.y - 0.3);
  await expect.poll(() => said(second)).toContain('where they touch');
  for (const name of ['Wall A', 'Disc C']) {
    await third.getByLabel(name).check();
    await third.getByLabel(name).press('Enter');
  }
  await expect.poll(() => said(third)).toMatch(/No tries are left.*Answer: Disc B/s);
  await fourth.getByRole('button', { name: 'Check' }).click();
  await expect.poll(() => said(fourth)).toBe('That is how the ball starts. Change it first.');
  await type(fourth, 0);
  await expect.poll(() => said(fourth)).toContain('without first meeting the rail');
  await type(fourth, 31);
  await expect.poll(() => said(fourth)).toMatch(/Right.*reaches the cup/s);
  expect(await page.evaluate('scores.at(-1)')).toEqual({ points: 3, outOf: 5 });

  await page.reload();
  expect(await Promise.all([first, second, third, fourth].map(status))).toEqual([
    'right',
    'open',
    'wrong',
    'right',
  ]);
  expect(await said(second)).toContain('2 tries left');
  await type(second, place.x, place.y);
  await expect
    .poll(() => page.evaluate('scores'))
    .toEqual([
      { points: 3, outOf: 5 },
      { points: 4, outOf: 5 },
    ]);
  expect(await seriousFindings(page)).toEqual([]);

  await page.getByLabel('Your name').fill('李 <b>');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByLabel('Your name').press('Enter'),
  ]);
  const result = parseResult(readFileSync(await file.path(), 'utf8'));
  expect(markResult(HOMEWORK, result)).toMatchObject({
    result: { name: '李 <b>' },
    score: { points: 4 },
  });

  await page.locator('carom-activity').evaluate((element) => element.setAttribute('lang', 'zh'));
  await expect.poll(() => said(third)).toContain('圆盘 B');
  await page.locator('carom-activity').evaluate((element) => element.setAttribute('seed', 'bo'));
  await expect.poll(() => status(first)).toBe('untried');
});

test('an offline file keeps its numbers over a reload, until the student starts again', async () => {
  const file = join(inject('embedFolder'), 'homework.html');
  writeFileSync(file, toOfflinePage(HOMEWORK, { script: script() }));
  const page = await open(pathToFileURL(file).href, { viewport: { width: 360, height: 700 } });
  const numbers = async () => (await page.locator('.carom-givens').allTextContents()).join();
  await type(question(page, 'speed'), 99);
  const mine = await numbers();
  await page.reload();
  expect(await status(question(page, 'speed'))).toBe('open');
  expect(await numbers()).toBe(mine);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole('button', { name: 'Start again' }).click();
  await page.getByRole('button', { name: 'Erase my answers' }).click();
  await expect.poll(() => status(question(page, 'speed'))).toBe('untried');
});

test('a bad activity says what is wrong', async () => {
  const [first] = HOMEWORK.questions as [Activity['questions'][0]];
  const page = await withElement('src="homework.json"', {
    ...HOMEWORK,
    questions: [{ ...first, ask: { kind: 'number', of: 'vy' } }],
  });
  const alert = () => page.locator('.carom-error').innerText();
  await expect.poll(alert).toContain('“speed” cannot be set: The answer is about zero');
  await page
    .locator('carom-activity')
    .evaluate((element) => element.setAttribute('src', 'missing.json'));
  await expect.poll(alert).toContain('404');
  await page
    .locator('carom-activity')
    .evaluate((element) => element.setAttribute('activity', 'a1.99.abc'));
  await expect.poll(alert).toMatch(/cut short/);
});

describe('a SCORM package, inside scorm-again', () => {
  const runtime = join(
    dirname(createRequire(import.meta.url).resolve('scorm-again')),
    'scorm12.js',
  );

  /** A course that stores what is committed, and can be made to refuse it. */
  async function course() {
    const state = {
      cmi: { core: { student_id: 'ada', student_name: 'Seven, Student' } } as Cmi,
      isDown: false,
    };
    const files = Object.entries(unzipSync(toScorm(HOMEWORK, { script: script() })));
    const address = await serve({
      ...Object.fromEntries(files.map(([name, bytes]) => [`/sco/${name}`, Buffer.from(bytes)])),
      '/scorm12.js': readFileSync(runtime),
      '/middle': '<iframe src="sco/index.html" width="640" height="800"></iframe>',
      '/': (response) => {
        const { core, suspend_data = '' } = state.cmi;
        const kept = {
          suspend_data,
          core: {
            student_id: core.student_id,
            student_name: core.student_name,
            lesson_status: core.lesson_status,
          },
        };
        response.setHeader('content-type', 'text/html')
          .end(`<script src="scorm12.js"></script><script>
          API = new Scorm12API({ lmsCommitUrl: '/commit', logLevel: 5 });
          API.loadFromJSON(${JSON.stringify(kept)}, 'cmi');
          errors = [];
          const set = API.LMSSetValue.bind(API);
          API.LMSSetValue = (name, value) => { const result = set(name, value); if (result !== 'true') errors.push(name + value); return result; };
          if (!location.hash) document.write('<iframe src="middle" width="680" height="850"></iframe>');
        </script>`);
      },
      '/commit': (response) => {
        let body = '';
        response.req
          .on('data', (piece) => (body += piece))
          .on('end', () => {
            if (!state.isDown && body) state.cmi = JSON.parse(body).cmi;
            response
              .writeHead(state.isDown ? 500 : 200)
              .end(JSON.stringify({ result: !state.isDown }));
          });
      },
    });
    return { address, state };
  }

  test('reports, resumes, and loses nothing when a commit fails', async () => {
    const { address, state } = await course();
    const page = await open(address, { expected: /500/ });
    const outside: string[] = [];
    page.on(
      'request',
      (request) => request.url().startsWith(address) || outside.push(request.url()),
    );
    const sco = page.frameLocator('iframe').frameLocator('iframe');
    const [speed, place] = answersOf('ada');
    await type(question(sco, 'speed'), 1e-9);
    await type(question(sco, 'speed'), speed);
    await expect
      .poll(() => state.cmi.core)
      .toMatchObject({
        lesson_status: 'incomplete',
        exit: 'suspend',
        score: { raw: '40', max: '100' },
      });
    expect(state.cmi.interactions).toMatchObject({
      0: {
        id: 'speed',
        type: 'numeric',
        student_response: '0.000000001',
        result: 'wrong',
        weighting: '2',
      },
      1: { result: 'correct' },
    });

    state.isDown = true;
    await type(question(sco, 'where'), place.x, place.y);
    await expect.poll(() => sco.getByRole('alert').innerText()).toContain('could not be sent');
    await page.goto('about:blank');
    expect(state.cmi.core.score?.raw).toBe('40');
    state.isDown = false;
    await page.goto(address);
    await expect.poll(() => state.cmi.core.score?.raw).toBe('60');
    expect(await status(question(sco, 'where'))).toBe('right');

    await question(sco, 'which').getByLabel('Disc B').check();
    await question(sco, 'which').getByRole('button', { name: 'Check' }).click();
    state.isDown = true;
    await type(question(sco, 'bank shot'), 31);
    await sco.getByRole('alert').waitFor();
    state.isDown = false;
    await sco.getByRole('button', { name: 'Send again' }).click();
    await expect
      .poll(() => state.cmi.core)
      .toMatchObject({ lesson_status: 'passed', score: { raw: '100' } });
    expect(Object.values(state.cmi.interactions ?? {}).slice(-2)).toMatchObject([
      { id: 'which', type: 'choice', student_response: 'b' },
      { id: 'bank_20shot', type: 'fill-in', result: 'correct' },
    ]);
    expect(await sco.getByRole('alert').count()).toBe(0);
    expect([await page.evaluate('errors'), outside]).toEqual([[], []]);
    await page.evaluate(() => document.querySelector('iframe')?.setAttribute('src', 'about:blank'));
    await expect.poll(() => page.evaluate('API.isTerminated()')).toBe(true);

    // A fresh attempt from the teacher starts from nothing.
    state.cmi = { core: { student_id: 'ada', student_name: '' } };
    await page.goto(address);
    expect(await status(question(sco, 'speed'))).toBe('untried');
  });

  test('finds the platform in an opener, and says so when there is none', async () => {
    const { address, state } = await course();
    const page = await open(`${address}/#window`);
    const [popup] = await Promise.all([
      page.waitForEvent('popup'),
      page.evaluate(() => void window.open('middle')),
    ]);
    await type(question(popup.frameLocator('iframe'), 'speed'), answersOf('ada')[0]);
    await expect.poll(() => state.cmi.core.score?.raw).toBe('40');

    await page.goto(`${address}/sco/index.html`);
    await expect.poll(() => page.getByRole('alert').innerText()).toContain('was not found');
    await type(question(page, 'speed'), 99);
    await page.reload();
    expect(await status(question(page, 'speed'))).toBe('open');
    await page.getByRole('button', { name: 'Save result file' }).waitFor();
  });
});
