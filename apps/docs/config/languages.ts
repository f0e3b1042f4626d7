import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import type { Language } from './course.ts';
import { SITE_DIR } from './paths.ts';

const WORDS_DIR = join(SITE_DIR, 'theme/words');

/** The site speaks each language in which the theme has words. English is first. */
export const LANGUAGES: readonly Language[] = [
  ...new Set(['en', ...readdirSync(WORDS_DIR).map((file) => file.replace(/\.ts$/, ''))]),
];

/** One language's file of a catalogue, for the build. `folder` is from the site's root. */
export async function loadWords<Words>(folder: string, language: Language): Promise<Words> {
  const file: { words: Words } = await import(
    pathToFileURL(join(SITE_DIR, folder, `${language}.ts`)).href
  );
  return file.words;
}
