import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Language, type Lesson, type LessonOutline, LESSONS } from './course.ts';
import { LANGUAGES } from './languages.ts';
import { isSymbol, namesIn, SYMBOLS } from './notation.ts';
import { PAGES_DIR } from './paths.ts';

function lessonFile(language: Language, name: Lesson): string {
  return join(PAGES_DIR, language, 'lessons', `${name}.mdx`);
}

function lineOf(file: string, pattern: RegExp, example: string): string {
  const text = pattern.exec(readFileSync(file, 'utf8'))?.[1];
  if (!text) throw new Error(`${file} needs a "${example}" line`);
  return text.trim().replace(/^(['"])(.*)\1$/, '$2');
}

export function titleOf(file: string): string {
  return lineOf(file, /^# (.+)/m, '# Title');
}

function outlineOf(name: Lesson): LessonOutline {
  const inEach = (read: (file: string) => string): Record<Language, string> =>
    Object.fromEntries(LANGUAGES.map((language) => [language, read(lessonFile(language, name))]));
  const page = readFileSync(lessonFile('en', name), 'utf8');
  const names = namesIn(page);
  const uses = page.matchAll(/of=\{EXERCISES\.(\w+)\}/g);
  return {
    name,
    number: LESSONS.indexOf(name) + 1,
    title: inEach(titleOf),
    description: inEach((file) => lineOf(file, /^description: (.+)/m, 'description: …')),
    exercises: Array.from(uses, ([, exercise]) => `${name}/${exercise}`),
    symbols: Object.keys(SYMBOLS)
      .filter(isSymbol)
      .filter((symbol) => names.includes(symbol)),
  };
}

/** The lessons that have a page in every language, so that the site builds while one is written. */
export function outline(): LessonOutline[] {
  const isWritten = (name: Lesson): boolean =>
    LANGUAGES.every((language) => existsSync(lessonFile(language, name)));
  return LESSONS.filter(isWritten).map(outlineOf);
}

/** A link to a lesson of the course may be written before the lesson is. */
export function isLessonLink(url: string): boolean {
  const name = /\/lessons\/([\w-]+)/.exec(url)?.[1];
  return LESSONS.some((lesson) => lesson === name);
}
