import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LESSONS } from '../config/course.ts';
import { LANGUAGES } from '../config/languages.ts';
import { isSymbol, namesIn, SYMBOLS } from '../config/notation.ts';
import { PAGES_DIR, SITE_DIR } from '../config/paths.ts';
import { words } from '../src/parts/words/en.ts';

const pageOf = (language: string, lesson: string) =>
  readFileSync(join(PAGES_DIR, language, 'lessons', `${lesson}.mdx`), 'utf8');

const labelsIn = (source: string) => source.match(/(?<=(text|label)=")[^"]+/g) ?? [];
const thinVectorsIn = (text: string) => text.match(/.{0,20}\b(v[cn]?|nc?|[cpquw])\b.{0,20}/g) ?? [];

test('every symbol has one meaning', () => {
  expect(Object.keys(words.symbols.meanings)).toEqual(Object.keys(SYMBOLS));
});

test('the parts that lessons share name no vector in thin letters', () => {
  const folder = join(SITE_DIR, 'src/parts');
  const labels = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.tsx'))
    .flatMap((file) => labelsIn(readFileSync(join(folder, file), 'utf8')));
  expect(labels).toContain('𝒑₀');
  expect(labels.flatMap(thinVectorsIn)).toEqual([]);
});

describe.each(LESSONS)('%s', (lesson) => {
  test.each(LANGUAGES)('uses only the symbols of the course, in %s', (language) => {
    const lettersIn = (each: string) =>
      namesIn(pageOf(each, lesson))
        .filter((name) => /^(\\vec )?\w$/.test(name))
        .toSorted();
    expect(lettersIn(language).filter((name) => !isSymbol(name))).toEqual([]);
    expect(lettersIn(language)).toEqual(lettersIn('en'));
  });

  test('names no vector in thin letters, in its figures or its words', () => {
    const folder = join(SITE_DIR, 'src/lessons', lesson);
    const read = (file: string) => readFileSync(join(folder, file), 'utf8');
    const figures = readdirSync(folder)
      .filter((file) => file.endsWith('.tsx'))
      .map(read)
      .join();
    const texts = LANGUAGES.map((language) =>
      read(`words/${language}.ts`).replace(
        /\$\{.*?\}|Values<[^>]*>|\(\w+(, \w+)*\) =>|import .*|\w+:/g,
        '',
      ),
    );
    expect([...labelsIn(figures), ...texts].flatMap(thinVectorsIn)).toEqual([]);
  });

  test.each(LANGUAGES)(
    'opens on motion, folds its code, and ends on a recap and a challenge, in %s',
    (language) => {
      const page = pageOf(language, lesson);
      expect(page).toMatch(/^# .*\n\n<Opening /m);
      expect(page.replace(/<Code[^]*?<\/Code>/g, '')).not.toContain('```');
      expect(page).toMatch(
        /<Recap>\s+1\. .+\n2\. .+\n3\. .+\s+<\/Recap>\s+## .+\s+<Challenge (?![^]*^#)/m,
      );
    },
  );
});
