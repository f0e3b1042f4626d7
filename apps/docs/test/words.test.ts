import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { LESSONS } from '../config/course.ts';
import { LANGUAGES } from '../config/languages.ts';
import { SITE_DIR } from '../config/paths.ts';
import { catalogue, pluralsOf, wordsIn } from '../src/parts/catalogue.ts';

const SOURCES = ['src', 'theme', 'config'].flatMap((folder) =>
  readdirSync(join(SITE_DIR, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
);
const CATALOGUES = SOURCES.filter((file) => file.endsWith('/words/en.ts')).map(dirname);
const textOf = (file: string) => readFileSync(join(SITE_DIR, file), 'utf8');

/** The keys of a catalogue, down to its texts. A group that takes values is opened too. */
function shapeOf(words: unknown, path = ''): string[] {
  if (typeof words === 'function' && /^\(?n\)? =>\s*\(\{/.test(String(words))) {
    return shapeOf(words({}), path);
  }
  if (typeof words !== 'object' || words === null) return [`${path}: ${typeof words}`];
  return Object.entries(words).flatMap(([key, value]) => shapeOf(value, `${path}/${key}`));
}

test.each(CATALOGUES)('%s has the same texts in every language', async (folder) => {
  const shapeIn = async (language: string) =>
    shapeOf((await import(join(SITE_DIR, folder, `${language}.ts`))).words).toSorted();
  const english = await shapeIn('en');
  expect(english).not.toEqual([': undefined']);
  for (const language of LANGUAGES) expect(await shapeIn(language)).toEqual(english);
});

test('each lesson has a catalogue, which no other lesson loads', () => {
  for (const lesson of LESSONS) expect(CATALOGUES).toContain(`src/lessons/${lesson}/words`);
  const borrowing = SOURCES.filter((file) => file.startsWith('src/lessons/')).filter((file) =>
    /from '\.\.\/[\w-]+\/words/.test(textOf(file)),
  );
  expect(borrowing).toEqual([]);
});

test('Chinese stands only in its own files, and no code asks for it by name', () => {
  const others = SOURCES.filter((file) => !file.endsWith('/zh.ts'));
  expect(others.filter((file) => /\p{Script=Han}|=== 'zh'/u.test(textOf(file)))).toEqual([]);
});

test('a catalogue finds its languages by their files, and falls back to English', () => {
  const all = catalogue({
    './words/en.ts': { words: 'ball' },
    './words/fr.ts': { words: 'balle' },
  });
  expect(['fr', 'fr-CA', 'de'].map((tag) => wordsIn(tag, all))).toEqual(['balle', 'balle', 'ball']);
  expect(() => catalogue({ './words/fr.ts': { words: 'balle' } })).toThrow('needs an en.ts');
});

test('plurals follow the rules of their language', () => {
  const forms = { one: '# kula', few: '# kule', other: '# kul' };
  expect([1, 3, 5].map((count) => pluralsOf('pl')(count, forms))).toEqual([
    '1 kula',
    '3 kule',
    '5 kul',
  ]);
});
