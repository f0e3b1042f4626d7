import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Words } from '../theme/words/en.ts';
import type { Language } from './course.ts';
import { SITE_DIR } from './paths.ts';

const WORDS_DIR = join(SITE_DIR, 'theme/words');

/** The site speaks each language in which the theme has words. English is first. */
export const LANGUAGES: readonly Language[] = [
  ...new Set(['en', ...readdirSync(WORDS_DIR).map((file) => file.replace(/\.ts$/, ''))]),
];

/** The theme's words in a language, for the build. */
export async function siteWords(language: Language): Promise<Words> {
  const file: { words: Words } = await import(
    pathToFileURL(join(WORDS_DIR, `${language}.ts`)).href
  );
  return file.words;
}
