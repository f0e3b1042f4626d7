import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { drawActivity, reopenActivity, writeResult, type Activity } from '@carom/activity';
import { unzipSync } from 'fflate';
import type { Locator, Page } from 'playwright';
import { expect, test } from 'vitest';
import { seriousFindings } from '../../../../tooling/axe.ts';
import { HOMEWORK } from '../../../../packages/activity/test/support.ts';
import { LESSONS } from '../../config/course.ts';
import { WORKED } from '../../src/lessons/fast-balls/scenes.ts';
import { lessonScript, PARTS_FILE } from '../../src/packed-lesson/parts.ts';
import { awake, site, visit } from './visit.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const inAddress = (page: Page) => (page.url().includes('#a1.') ? reopenActivity(page.url()) : null);
const texts = (page: Page) => page.locator('.act-list span').allTextContents();

async function downloaded(page: Page, from: Locator) {
  const [file] = await Promise.all([page.waitForEvent('download'), from.click()]);
  return {
    name: file.suggestedFilename(),
    mimeType: 'application/octet-stream',
    buffer: readFileSync(await file.path()),
  };
}

test('a teacher writes three questions, and undo, a reload, a link and an export all keep them', async () => {
  const page = await awake(await visit('playground.html'));
  await page.getByRole('radio', { name: 'Activity' }).dispatchEvent('click');
  for (let count = 0; count < 3; count++) await button(page, 'Ask about the present scene').click();
  await page.getByLabel('Title').fill('Week 3');
  expect(await texts(page)).toEqual([
    'When does the ball have its first impact?',
    'Where is the ball at its first impact?',
    'Look at the ball just after its first impact. What is its x velocity?',
  ]);
  await page.getByLabel('Quantity').selectOption('speed');
  await page.getByLabel('Vary a number…').selectOption('balls.0.radius');
  await page
    .getByRole('textbox', { name: 'Text', exact: true })
    .fill('Find $|v|$ for a radius of ');
  await page.getByLabel('Insert a student’s number…').selectOption('balls.0.radius');
  await expect.poll(() => page.locator('.carom-wording').innerText()).toMatch(/radius of \d/);
  await expect.poll(() => page.locator('.act-spread').innerText()).toMatch(/\d+ different answers/);
  const previewed = page.locator('.act-preview [data-question] [role=heading]');
  expect(await previewed.innerText()).toBe('Question 3');
  await button(page, 'Move up').click();
  await expect.poll(() => previewed.innerText()).toBe('Question 2');

  await button(page, 'Ask about the present scene').click();
  await page.getByRole('combobox', { name: 'Options' }).selectOption('hits');
  await expect.poll(() => page.locator('.act-answer').innerText()).toContain('It hits arc A');
  await page.getByLabel('Right if it hits').last().selectOption({ label: 'arc A' });
  await expect.poll(() => page.getByRole('alert').innerText()).toContain('exactly one right');
  await page.getByRole('radio', { name: 'Goal' }).check();
  await expect.poll(() => page.locator('.carom-wording').innerText()).toContain('to zone B');
  await expect.poll(() => page.locator('.act-spread').innerText()).toMatch(/right for \d+ other/);
  await button(page, 'Delete the question').click();
  await page.locator('.act-list button').nth(1).click();

  await page.getByLabel('Which impact').fill('99');
  await expect.poll(() => page.getByRole('alert').innerText()).toContain('never has that impact');
  await button(page, 'Hand out').click();
  expect(await page.getByRole('dialog').innerText()).toContain('Mend these questions first: 2');
  await page.keyboard.press('Escape');
  await page.reload();
  await button(page, 'Undo').click();
  await expect
    .poll(() => inAddress(page)?.questions.map(({ id, ask }) => [id, 'when' in ask]))
    .toEqual([
      ['q1', false],
      ['q3', false],
      ['q2', false],
    ]);
  expect(await seriousFindings(page)).toEqual([]);

  await button(page, 'Edit its scene').click();
  await page.locator('[data-handle="balls.0.center"]').press('Shift+ArrowLeft');
  await page.getByRole('radio', { name: 'Activity' }).dispatchEvent('click');
  await expect
    .poll(
      () => new Set(inAddress(page)?.questions.map(({ scene }) => scene.balls[0]?.center.x)).size,
    )
    .toBe(2);
  const written = inAddress(page) as Activity;

  await button(page, 'Hand out').click();
  const zip = await downloaded(page, button(page, 'Download'));
  await page.getByRole('radio', { name: 'Moodle' }).check();
  expect(await page.getByRole('dialog').innerText()).toContain('leaves out these questions: 3');
  expect(reopenActivity((await downloaded(page, button(page, 'Download'))).buffer)).toEqual(
    written,
  );
  await page.getByRole('radio', { name: 'Iframe' }).check();
  const iframe = await page.getByRole('dialog').getByRole('textbox').inputValue();
  await page.keyboard.press('Escape');

  await button(page, 'New').click();
  await page.getByRole('radio', { name: 'Run the simulation' }).dispatchEvent('click');
  await page.locator('.pg-files input[type=file]').setInputFiles(zip);
  await expect.poll(() => texts(page)).toEqual(written.questions.map(({ text }) => text));
  await page
    .locator('input[type=file]')
    .setInputFiles({ ...zip, buffer: Buffer.from('<p>No</p>') });
  await expect.poll(() => page.getByRole('alert').innerText()).toContain('holds no activity');
  expect(await texts(page)).toHaveLength(3);

  await page.route('**/course.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: iframe }),
  );
  await page.goto(`${site.url}course.html`);
  const first = page.frameLocator('iframe').locator('[data-question=q1]');
  await first.getByRole('textbox').fill('99');
  await first.getByRole('textbox').press('Enter');
  await page.reload();
  expect(await first.getAttribute('data-status')).toBe('open');
});

test("a class's files are marked again, and bad ones are named", async () => {
  const file = (name: string, text: string) => ({
    name,
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
  const result = (name: string, seed: string, right: number, activity = HOMEWORK) => {
    const answers = drawActivity(activity, seed)
      .questions.slice(0, right)
      .map(({ id, answer }) => ({ id, tries: 1, response: answer }));
    return file(`${seed}.json`, writeResult(activity, { name, seed, answers }));
  };
  const [first, ...rest] = HOMEWORK.questions as [Activity['questions'][0]];
  const edited: Activity = {
    ...HOMEWORK,
    questions: [{ ...first, ask: { kind: 'number', of: 'x' } }, ...rest],
  };
  const page = await awake(await visit('class.html'));
  await page.locator('input[type=file]').setInputFiles([
    result('Student 10', 'a', 4),
    result('Student 10', 'a', 4),
    result('Student 2', 'b', 1),
    result('=1+1 <b>', 'c', 2, edited),
    result('Student 3', 'd', 1, {
      activity: 1,
      title: 'Other',
      questions: [{ ...first, id: 'other' }],
    }),
    file('notes.txt', 'Dear teacher'),
  ]);
  await expect
    .poll(() => page.locator('tbody tr').allInnerTexts())
    .toEqual([
      expect.stringMatching(/^=1\+1 <b>\s+1 \/ 5.*differs in question 1/s),
      expect.stringMatching(/^Student 2\s+2 \/ 5/),
      expect.stringMatching(/^Student 10\s+5 \/ 5/),
    ]);
  expect(await page.getByRole('alert').innerText()).toMatch(
    /notes.txt.*d.json It answers another/s,
  );
  expect(await seriousFindings(page)).toEqual([]);
  expect(String((await downloaded(page, button(page, 'Download CSV'))).buffer)).toContain(
    "\r\n'=1+1 <b>,c,1,5,20,",
  );
});

test('a packed lesson runs by itself, reports its exercises, and resumes', async () => {
  const page = await awake(await visit('homework.html'));
  await page.getByLabel('Lesson', { exact: true }).selectOption({ label: '5. Fast balls' });
  const files = unzipSync((await downloaded(page, button(page, 'Download for SCORM'))).buffer);
  expect(files['lesson.js']?.length).toBeLessThan(1_500_000);
  const parts = await (await page.request.get(site.url + PARTS_FILE)).json();
  const runtime = join(
    dirname(createRequire(import.meta.url).resolve('scorm-again')),
    'scorm12.js',
  );
  let [resume, lesson] = ['', 'fast-balls'];
  const asked = new Set<string>();
  await page.route('**/*', (route) => {
    const name = route.request().url().split('/').at(-1) ?? '';
    asked.add(name);
    if (name === 'scorm12.js') return route.fulfill({ path: runtime });
    const course = `<link rel="icon" href="data:,"><script src="scorm12.js"></script><script>API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON({ suspend_data: '${resume}', core: { student_id: 'ada' } }, 'cmi')</script><iframe src="index.html" width="900" height="800"></iframe>`;
    if (name === 'lesson.js' && lesson !== 'fast-balls')
      return route.fulfill({
        contentType: 'text/javascript',
        body: lessonScript(parts, 'en', lesson),
      });
    const text = files[name] ? String(Buffer.from(files[name])) : course;
    return route.fulfill({
      contentType: name.endsWith('.js') ? 'text/javascript' : 'text/html',
      body: text.replace('data-lesson="fast-balls"', `data-lesson="${lesson}"`),
    });
  });
  await page.goto(`${site.url}platform/course.html`);
  const frame = page.frameLocator('iframe');
  const exercise = frame.locator('[data-exercise="fast-balls/time"]');
  await exercise.getByRole('textbox').fill('99');
  await exercise.getByRole('textbox').press('Enter');
  await exercise.getByRole('button', { name: 'Show the answer' }).click();
  const [answer = ''] =
    /[\d.]+/.exec(await exercise.locator('.carom-feedback b').first().innerText()) ?? [];
  await exercise.getByRole('button', { name: 'Start again' }).click();
  await exercise.getByRole('textbox').fill(answer);
  await exercise.getByRole('textbox').press('Enter');
  const cmi = () => page.evaluate('JSON.parse(JSON.stringify(API.cmi))');
  await expect.poll(cmi).toMatchObject({
    suspend_data: 'l1;fast-balls/time',
    core: { lesson_status: 'incomplete', score: { raw: '33.33' } },
    interactions: { 0: { id: 'fast-balls.time', result: 'correct' } },
  });
  expect(await frame.locator('.lesson').innerText()).toMatch(
    new RegExp(`reach is ${WORKED.reach}`),
  );

  // The platform's record counts, and not the browser's.
  resume = 'l1;fast-balls/gap';
  await page.reload();
  await expect
    .poll(() =>
      frame
        .locator('[data-solved=true]')
        .evaluateAll((all) => all.map((one) => one.dataset.exercise)),
    )
    .toEqual(['fast-balls/gap']);
  for (lesson of LESSONS) {
    await page.reload();
    await frame.locator('.lesson canvas').first().waitFor();
    expect(await frame.locator('.lesson').textContent()).not.toMatch(/:::|description:/);
  }
  expect([...asked].toSorted()).toEqual(['course.html', 'index.html', 'lesson.js', 'scorm12.js']);
});
