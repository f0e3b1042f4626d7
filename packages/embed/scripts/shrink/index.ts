import type { Rolldown } from 'vite';
import type { Chunk } from '../parts.ts';
import { withShortProperties } from './mangle.ts';
import { outwardNames, platformNames, publicNames } from './reserved.ts';
import { withoutUnusedMethods } from './unused-methods.ts';

const holdsEncoder = ({ moduleIds }: Rolldown.OutputChunk): boolean =>
  moduleIds.some((id) => /\/node_modules\/(gifenc|mediabunny)\//.test(id));

/**
 * The chunks, made smaller by what only the whole program can tell. This
 * holds because a page sees just the elements' attributes, scenes and events, never an object of ours.
 */
export function shrunk(chunks: readonly Rolldown.OutputChunk[]): Chunk[] {
  const own = chunks.filter((chunk) => !holdsEncoder(chunk));
  const kept = [...platformNames(), ...outwardNames(own, chunks.filter(holdsEncoder))];
  const used = withoutUnusedMethods(
    own.map(({ code }) => code),
    kept,
  );
  const short = withShortProperties(used, [...kept, ...publicNames()]);
  return chunks.map((chunk) => {
    const { fileName, imports, isEntry, isDynamicEntry, code } = chunk;
    return { fileName, imports, isEntry, isDynamicEntry, code: short[own.indexOf(chunk)] ?? code };
  });
}
