// The names that mean something outside a script. All are derived, so no list can go stale.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Rolldown } from 'vite';
import { PACKAGE_DIR } from '../runtimes.ts';

const folderOf = (name: string, from: string): string =>
  dirname(createRequire(join(from, 'package.json')).resolve(`${name}/package.json`));

function membersIn(file: string): string[] {
  const declarations = readFileSync(file, 'utf8').replace(/\/\*[^]*?\*\//g, '');
  const members = declarations.matchAll(/(?:^|[{;]) *(?:readonly |get |set )?([\w$]+)\??[:(<]/gm);
  return Array.from(members, ([, name = '']) => name);
}

/** The members of JavaScript, the DOM and React's elements, as the type checker knows them. */
export function platformNames(): string[] {
  const compiler = `@typescript/typescript-${process.platform}-${process.arch}`;
  const libraries = join(folderOf(compiler, folderOf('typescript', PACKAGE_DIR)), 'lib');
  return readdirSync(libraries)
    .filter((file) => /^lib\.(es|dom).*\.d\.ts$/.test(file))
    .map((file) => join(libraries, file))
    .concat(join(folderOf('@types/react', PACKAGE_DIR), 'index.d.ts'))
    .flatMap(membersIn);
}

/** The members of the core's and the kit's public types. */
export function publicNames(): string[] {
  return ['core', 'react'].flatMap((name) =>
    membersIn(join(PACKAGE_DIR, '..', name, 'api-report.txt')),
  );
}

/** Other people's code, and the tables whose keys an author types: attributes, fields and texts. */
const FACES_OUTWARDS = /\/node_modules\/|\/embed\/src\/|\/scene\/fields\/|\/words\/.*\ben\.ts$/;

/** Every word in the modules that face outwards, and in our own modules of chunks that are left as they are. */
export function outwardNames(
  shrunk: readonly Rolldown.OutputChunk[],
  left: readonly Rolldown.OutputChunk[],
): string[] {
  const wordsOf = (chunk: Rolldown.OutputChunk, counts: (id: string) => boolean): string[] =>
    Object.entries(chunk.modules)
      .filter(([id]) => counts(id.replace(PACKAGE_DIR, '/embed')))
      .flatMap(
        ([, { code }]) => code?.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '').match(/[\w$]+/g) ?? [],
      );
  return [
    ...shrunk.flatMap((chunk) => wordsOf(chunk, (id) => FACES_OUTWARDS.test(id))),
    ...left.flatMap((chunk) => wordsOf(chunk, (id) => !id.includes('/node_modules/'))),
  ];
}
