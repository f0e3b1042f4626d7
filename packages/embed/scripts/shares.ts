import { minifySync, type Rolldown } from 'vite';
import { gzippedSize } from './bundle.ts';

/** A module belongs to the first that it matches. */
const GROUPS: Readonly<Record<string, RegExp>> = {
  Preact: /\/node_modules\//,
  'Texts, in every language': /\/words\/(\w+\/)?([a-z]{2}(-\w+)*|other-keys)\.ts$/,
  'The world': /\/core\/src\/world\//,
  Outlines: /\/core\/src\/(outlines|spatial)\//,
  'Reading and checking scenes': /\/core\/src\/(scene|input)\//,
  'Sweeps and their explanations': /\/core\/src\//,
  'The simulation, with the once-a-frame engine': /\/react\/src\/simulation\//,
  'Drawing, handles, controls and the elements': /./,
};

/** What each group takes of a script's first download, in percent, when each is minified and gzipped alone. */
export function sharesOf(chunks: readonly Rolldown.OutputChunk[]): Record<string, number> {
  const entry = chunks.find(({ isEntry }) => isEntry);
  const modules = chunks
    .filter((chunk) => chunk === entry || entry?.imports.includes(chunk.fileName))
    .flatMap((chunk) => Object.entries(chunk.modules));
  const sizes = Object.entries(GROUPS).map(([name, group]) => {
    const code = modules
      .filter(([id]) => Object.values(GROUPS).find((each) => each.test(id)) === group)
      .map(([, module]) => module.code);
    const small = minifySync('group.js', code.join('\n'), { module: true, compress: false });
    return { name, size: gzippedSize(small.code) };
  });
  const total = sizes.reduce((sum, { size }) => sum + size, 0);
  return Object.fromEntries(
    sizes.map(({ name, size }) => [name, Math.round((100 * size) / total)]),
  );
}
