import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { basePath } from '../config/base-path.ts';
import { LESSONS } from '../config/course.ts';
import { LANGUAGES } from '../config/languages.ts';
import { outline } from '../config/outline.ts';
import { PAGES_DIR } from '../config/paths.ts';
import { readable } from '../config/search-text.ts';

const filesIn = (folder: string) =>
  readdirSync(join(PAGES_DIR, folder), { recursive: true, encoding: 'utf8' }).toSorted();

test.each(LANGUAGES)('the lessons in "%s" are those of the course', (language) => {
  expect(filesIn(`${language}/lessons`)).toEqual(LESSONS.map((name) => `${name}.mdx`).toSorted());
});

test('every page exists in both languages', () => {
  expect(filesIn('zh')).toEqual(filesIn('en'));
});

const written = outline().map(({ name }) => name);

test.each(written)('"%s" has the same figures, numbers and code in both languages', (name) => {
  const [english = '', chinese = ''] = LANGUAGES.map((language) =>
    readFileSync(join(PAGES_DIR, language, 'lessons', `${name}.mdx`), 'utf8'),
  );
  const parts = (text: string) => text.match(/^<[A-Z]\w+|^## |EXERCISES\.\w+|file="[^"]+"/gm);
  const numbers = (text: string) => new Set(text.match(/\{[A-Z_]+\.[\w.]+\}/g));
  expect(parts(english)?.length).toBeGreaterThan(3);
  expect(parts(chinese)).toEqual(parts(english));
  expect(numbers(chinese)).toEqual(numbers(english));
});

test('a base path may be given with or without its slashes, but not as an address', () => {
  expect([undefined, '', '/', 'a/b', '/a/b/'].map(basePath)).toEqual([
    '/',
    '/',
    '/',
    '/a/b/',
    '/a/b/',
  ]);
  expect(() => basePath('https://example.org/a')).toThrow('CAROM_BASE must be a path');
});

test('search text has no TeX, tags or expressions', () => {
  const text = 'So $\\mathbf v \\cdot p_{2}$ is {WORKED.t}.$$\n\\frac{a}{b}\n$$<Range />';
  expect(readable(text)).toBe('So  v · p2 is ….');
});
