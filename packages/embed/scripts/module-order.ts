// gzip looks back only 32 kB, and codes each stretch by its own letters. So like should stand with like.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { PACKAGE_DIR } from './runtimes.ts';

/** Texts in English, translations, and style sheets. None has side effects, so their order is free. */
const GROUPS = [
  /^words\/(\w+\/)?(en|other-keys)\.ts$/,
  /^words\/(\w+\/)?languages\.ts$/,
  /^theme\/.*(rules|sheet)\.ts$/,
];

function modulesInOrder(): string[] {
  const sources = ['../react/src', 'src'].map((folder) => join(PACKAGE_DIR, folder));
  return GROUPS.flatMap((group) =>
    sources.flatMap((source) =>
      readdirSync(source, { recursive: true, encoding: 'utf8' })
        .filter((file) => group.test(file.replaceAll('\\', '/')))
        .sort()
        .map((file) => join(source, file)),
    ),
  );
}

/** Imports them first in the entry. That settles their place, and brings in none that is not used. */
export const LIKE_WITH_LIKE: Plugin = {
  name: 'carom-module-order',
  transform(code, id) {
    if (!this.getModuleInfo(id)?.isEntry) return null;
    return (
      modulesInOrder()
        .map((module) => `import ${JSON.stringify(module)};`)
        .join('') + code
    );
  },
};
