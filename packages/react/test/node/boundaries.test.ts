import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const PACKAGE = join(import.meta.dirname, '../..');

function sources(folder: string) {
  return readdirSync(join(PACKAGE, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => ({ name, text: readFileSync(join(PACKAGE, folder, name), 'utf8') }));
}

const importsOf = (text: string) =>
  Array.from(
    text.matchAll(/^import (?:type )?\{([^}]*)\} from '([^']*)'/gm),
    ([, names = '', from = '']) => ({
      from,
      names: names.replace(/\btype /g, '').match(/\w+/g) ?? [],
    }),
  );

test.each(sources('src/presets'))('the preset $name uses nothing private', ({ text }) => {
  const exported = sources('src/entries')
    .map(({ text: entry }) => entry)
    .join('')
    .match(/^export (type )?\{[^}]*\}/gm)
    ?.join()
    .match(/\w+/g);
  const used = importsOf(text)
    .filter(({ from }) => from.startsWith('.'))
    // These only put off the download of what is exported.
    .filter(({ from }) => !/\/(later|deferred)\.ts$/.test(from))
    .flatMap(({ names }) => names);
  expect(exported).toEqual(expect.arrayContaining(used));
});

test.each(sources('examples'))(
  'the example $name imports only packages that a user has',
  ({ text }) => {
    const allowed = ['@carom/core', '@carom/react', 'react', 'react-konva'];
    const outside = importsOf(text)
      .map(({ from }) => from)
      // A game is a few files, beside those that the games share.
      .filter((from) => !/^(\.|(\.\.\/){1,2}shared)\/(words\/)?[\w-]+\.tsx?$/.test(from));
    expect(allowed).toEqual(expect.arrayContaining(outside));
  },
);

test('every module that needs a client says so, and the index does not', () => {
  const clientOnly = /\buse[A-Z]\w*[(<]|createContext|extends Component|from 'react-konva'/;
  const undeclared = sources('src').filter(
    ({ text }) => clientOnly.test(text) && !text.startsWith("'use client';"),
  );
  expect(undeclared.map(({ name }) => name)).toEqual([]);
  expect(readFileSync(join(PACKAGE, 'src/index.ts'), 'utf8')).not.toMatch(/^'use client'/m);
});
