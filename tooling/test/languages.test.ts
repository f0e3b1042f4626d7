import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { indexOf, wordFolders } from '../languages/indexes.ts';

test('each folder of words lists the languages it has (if not, run `npm run languages`)', () => {
  const folders = wordFolders();
  expect(folders.length).toBeGreaterThanOrEqual(10);
  for (const folder of folders) {
    expect(readFileSync(join(folder, 'languages.ts'), 'utf8'), folder).toBe(indexOf(folder));
    expect(readFileSync(join(folder, 'index.ts'), 'utf8')).toContain("from './languages.ts'");
  }
});

test('a translation has only English keys, and fills in the same names', async () => {
  const namesIn = (text: string) => [...new Set(text.match(/\{\w+(?=\}|, *plural)/g))].sort();
  for (const folder of wordFolders()) {
    const { en, ...others } = (await import(join(folder, 'languages.ts'))).LANGUAGES;
    for (const [tag, texts] of Object.entries<Record<string, string>>(others)) {
      for (const [key, text] of Object.entries(texts)) {
        const where = `${key} in ${join(folder, tag)}.ts`;
        expect(Object.hasOwn(en, key), where).toBe(true);
        expect(namesIn(text), where).toEqual(namesIn(en[key]));
      }
    }
  }
});

test('a language is found by its file, with any script or region', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'carom-words-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const tag of ['pt-BR', 'en', 'zh-Hant', 'fr', 'all', 'index'])
    writeFileSync(join(folder, `${tag}.ts`), `export const ${tag.replace('-', '')} = '${tag}';`);
  writeFileSync(join(folder, 'languages.ts'), indexOf(folder));
  const { LANGUAGES } = await import(join(folder, 'languages.ts'));
  expect(LANGUAGES).toEqual({ en: 'en', fr: 'fr', 'pt-BR': 'pt-BR', 'zh-Hant': 'zh-Hant' });
});
