import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LESSONS } from '../config/course.ts';
import { LANGUAGES } from '../config/languages.ts';
import { PAGES_DIR } from '../config/paths.ts';

const rowsIn = (language: string) =>
  Array.from(
    readFileSync(join(PAGES_DIR, language, 'teachers.mdx'), 'utf8').matchAll(
      /^\| \[(\d+)\. .*\(\/lessons\/([\w-]+)\).*\| +(\d+) +\|$/gm,
    ),
    ([, number, name, minutes]) => ({ number: Number(number), name, minutes }),
  );

test.each(LANGUAGES)(
  'the page for teachers in "%s" lists the whole course in order',
  (language) => {
    expect(rowsIn(language)).toMatchObject(
      LESSONS.map((name, index) => ({ number: index + 1, name })),
    );
  },
);

test('both languages give the same times', () => {
  expect(rowsIn('zh')).toEqual(rowsIn('en'));
});
