import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../config/languages.ts';
import { fileIn, manualPages } from '../config/manual.ts';
import { MANUAL_DIR } from '../config/paths.ts';

const SAMPLE = /^```[^]*?^```$/gm;

const PAIRS = LANGUAGES.flatMap((language) =>
  manualPages()
    .filter((page) => fileIn(language, page) !== page.file)
    .map((page) => [`${language}/${basename(page.file)}`, page.file] as const),
);

const headingsOf = (text: string) =>
  Array.from(text.replace(SAMPLE, '').matchAll(/^(##+) (.+)/gm), ([, level, title = '']) => ({
    level,
    title,
  }));
const anchorOf = (title: string) =>
  title
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

test('the pages that a teacher needs are in Chinese, and each has an English original', () => {
  const files = readdirSync(join(MANUAL_DIR, 'zh')).map((name) => `zh/${name}`);
  expect(files).toEqual(
    expect.arrayContaining([
      'zh/playground.md',
      'zh/embedding.md',
      'zh/laboratory.md',
      'zh/activities.md',
    ]),
  );
  expect(PAIRS.map(([name]) => name)).toEqual(expect.arrayContaining(files));
});

test.each(PAIRS)('docs/%s has the headings and the code of its English page', (name, original) => {
  const [english = '', translation = ''] = [original, join(MANUAL_DIR, name)].map((file) =>
    readFileSync(file, 'utf8'),
  );
  expect(
    headingsOf(translation).map(({ level, title }) => [level, /\{#(.+)\}$/.exec(title)?.[1]]),
  ).toEqual(headingsOf(english).map(({ level, title }) => [level, anchorOf(title)]));
  expect(translation.match(SAMPLE)).toEqual(english.match(SAMPLE));
});
