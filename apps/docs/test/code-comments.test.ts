import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { LESSONS } from '../config/course.ts';
import { LANGUAGES, loadWords } from '../config/languages.ts';
import { PAGES_DIR, SITE_DIR } from '../config/paths.ts';
import { COMMENT, translateComments } from '../src/parts/translate-comments.ts';

const read = (file: string) => readFileSync(file, 'utf8');
const shownBy = (page: string) =>
  Array.from(read(page).matchAll(/file="(.+?)"/g), ([, file = '']) => join(dirname(page), file));
const filesIn = (folder: string) => readdirSync(folder).map((file) => join(folder, file));

const SHOWN = [
  ...['index', ...LESSONS.map((name) => `lessons/${name}`)].flatMap((page) =>
    shownBy(join(PAGES_DIR, 'en', `${page}.mdx`)),
  ),
  ...['faulty', 'mended'].flatMap((folder) => filesIn(join(SITE_DIR, 'src/bugs/code', folder))),
].map(read);

test.each(LANGUAGES.slice(1))(
  '"%s" translates just the comments that are shown',
  async (language) => {
    const comments = SHOWN.flatMap((code) =>
      Array.from(code.matchAll(COMMENT), ([, , text]) => text),
    );
    const translated = Object.keys(await loadWords<object>('src/code-comments', language));
    expect(new Set(translated)).toEqual(new Set(comments));
    // A comment of several lines would not be found.
    expect(SHOWN.filter((code) => /\/\*\*$/m.test(code))).toEqual([]);
  },
);

test('only comments are translated', () => {
  const code = '/** late */\nconst late = 1; // late\r\n// constructor';
  expect(translateComments(code, { late: '$& 晚' })).toBe(
    '/** $& 晚 */\nconst late = 1; // $& 晚\r\n// constructor',
  );
});
