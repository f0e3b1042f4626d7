import { afterAll, expect, test } from 'vitest';
import { changeControl } from './change-control.ts';
import { compile } from './compile.ts';
import {
  entries,
  fixedSource,
  idsOf,
  openStorybook,
  page,
  preview,
  select,
  show,
} from './storybook.ts';

openStorybook({ playing: false });

const sources = new Map<string, string>();
afterAll(() => compile(sources));

const panel = () => page.locator('#storybook-panel-root');
const tab = (name: RegExp) => panel().locator('[role=tab]', { hasText: name });
async function openTab(name: RegExp) {
  if ((await tab(name).getAttribute('aria-selected')) !== 'true') await tab(name).click();
}
const shownSource = () => panel().locator('pre:visible').first().innerText();
const figure = () => preview().locator('#storybook-root');

/** Keeps the source that the Code panel shows, to be compiled. */
async function keepSource(name: string, holding: string) {
  await openTab(/^Code/);
  await expect.poll(shownSource).toContain(holding);
  const source = await shownSource();
  expect(source.split('\n').length).toBeLessThan(200);
  sources.set(name, source);
}

/** All that a reader can see of the story, without the ids that differ in each mounting. */
const appearance = () =>
  figure().evaluate(async (root) => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    const pictures = [...root.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL());
    const values = [...root.querySelectorAll<HTMLInputElement>('input, select')].map((each) => [
      each.value,
      each.checked,
    ]);
    return JSON.stringify([root.innerHTML.replace(/_r_\w+_/g, ''), values, pictures]);
  });

async function expectTitleToFollowItsControl(id: string) {
  await openTab(/^Code/);
  await expect.poll(shownSource).toMatch(/^import [^]*^export function Example/m);
  expect(await shownSource()).not.toMatch(/panZoom=|locked=\{false/);
  await openTab(/^Controls/);
  await panel().locator('[id^=set-][id$=-title]').click();
  await panel().locator('textarea[name=title]').fill(id);
  await figure().getByText(id, { exact: true }).first().waitFor();
  await keepSource(id, `title="${id}"`);
}

async function expectSourceAlone(id: string, code: string) {
  await keepSource(id, /^export .*/m.exec(code)?.[0] ?? 'an export');
  expect(await tab(/^Controls/).count()).toBe(0);
}

test.each(idsOf('story'))('%s shows source that follows its controls, or has none', async (id) => {
  expect((await show(id)).status).toBe('success');
  const code = await fixedSource();
  await (code ? expectSourceAlone(id, code) : expectTitleToFollowItsControl(id));
});

const FIRST_OF_EACH = idsOf('docs')
  .filter((docs) => docs.startsWith('figures-'))
  .map((docs) => idsOf('story').find((id) => id.startsWith(docs.replace(/docs$/, ''))) ?? '');

test.each(FIRST_OF_EACH)(
  'each control of %s changes the figure, and none breaks it',
  async (id) => {
    await show(id);
    await openTab(/^Controls/);
    const rows = panel().locator(
      'tbody tr:has(td:last-child :is(input, textarea, select, button)):not([title])',
    );
    const rowOf = (name: string) =>
      rows.filter({ has: page.locator(`td:first-child span:text-is("${name}")`) });
    await rowOf('controls').waitFor();
    const ticked = await rowOf('controls').locator('input:checked').count();
    expect(ticked).toBeGreaterThan(3);

    const names = await rows.locator('td:first-child > span:first-child').allInnerTexts();
    expect(names).toEqual(expect.arrayContaining(['defaultValue', 'controls', 'theme']));
    // A figure that plays changes by itself, and one on a step hides its other controls.
    const isLast = (name: string) => Number(['autoPlay', 'defaultStep'].includes(name));
    for (const name of names.toSorted((a, b) => isLast(a) - isLast(b))) {
      await figure().locator('canvas').first().waitFor();
      const before = await appearance();
      await changeControl(rowOf(name), name);
      await expect.poll(async () => (await appearance()) !== before, { message: name }).toBe(true);
      expect(await figure().locator('.carom').count(), name).toBeGreaterThan(0);
      expect(await figure().getByRole('alert').allInnerTexts(), name).toEqual([]);
    }
    await keepSource(`${id}-changed`, 'theme="dark"');
  },
);

test.each(idsOf('docs'))('%s shows each of its stories, with source', async (id) => {
  const { title } = entries.find((entry) => entry.id === id) ?? {};
  const stories = entries.filter((entry) => entry.type === 'story' && entry.title === title);
  await select(id);
  for (const story of stories) {
    const block = preview().locator(`.sb-anchor[id="anchor--${story.id}"]`).last();
    await block.locator('.carom').first().waitFor();
    const toggle = block.locator('.docblock-code-toggle', { hasText: 'Show code' });
    if (await toggle.count()) await toggle.dispatchEvent('click');
    const code = () => block.locator('pre.prismjs').innerText();
    await expect.poll(code).toContain('import ');
    sources.set(`${story.id}-docs`, await code());
  }
});
