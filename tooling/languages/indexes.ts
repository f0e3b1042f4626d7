// The packages are built without a bundler, so they cannot find their languages by a glob.
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const PACKAGES = resolve(import.meta.dirname, '../../packages');
const NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** The tags of the files such as `fr.ts` and `pt-BR.ts`, with English first. */
function tagsIn(folder: string): string[] {
  const tags = readdirSync(folder)
    .flatMap((file) => /^([a-z]{2,3}(?:-[A-Z][a-z]{3})?(?:-[A-Z]{2})?)\.ts$/.exec(file)?.[1] ?? [])
    .filter((tag) => tag !== 'en' && NAMES.of(tag));
  return ['en', ...tags.sort()];
}

/** The text of a folder's `languages.ts`. */
export function indexOf(folder: string): string {
  const named = tagsIn(folder).map((tag) => ({ tag, name: tag.replaceAll('-', '') }));
  return [
    '// Written by `npm run languages`, from the files in this folder.',
    ...named.map(({ tag, name }) => `import { ${name} } from './${tag}.ts';`),
    '',
    'export const LANGUAGES = {',
    ...named.map(({ tag, name }) => (tag === name ? `  ${tag},` : `  '${tag}': ${name},`)),
    '};',
    '',
  ].join('\n');
}

/** Each folder of a package's source or examples that has an `en.ts`. */
export function wordFolders(): string[] {
  return readdirSync(PACKAGES, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => ['src', 'examples'].map((folder) => join(PACKAGES, name, folder)))
    .filter((source) => existsSync(source))
    .flatMap((source) =>
      readdirSync(source, { recursive: true, encoding: 'utf8' })
        .filter((file) => /(^|[\\/])en\.ts$/.test(file))
        .map((file) => dirname(join(source, file))),
    );
}
