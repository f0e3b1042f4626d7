import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { AREAS, type Area } from './layers.ts';

/** The text of each file, by its path from the repository's root. */
export type Sources = ReadonlyMap<string, string>;

const REPOSITORY = join(import.meta.dirname, '../..');
const IMPORT = /^(?:(?:import|export)\b[^'=;]*\bfrom|import) '([^']+)';|\bimport\('([^']+)'\)/gm;

/** What a file imports, types included: a package by its name, and a file by its path from the root. */
export function importsOf(file: string, text: string): { name: string; isFile: boolean }[] {
  return Array.from(text.matchAll(IMPORT), ([, fixed, lazy]) => {
    const name = fixed ?? lazy ?? '';
    const isFile = name.startsWith('.');
    return { name: isFile ? posix.join(posix.dirname(file), name) : name, isFile };
  });
}

export function readSources(folders: readonly string[] = Object.keys(AREAS)): Sources {
  const files = folders.flatMap((folder) =>
    readdirSync(join(REPOSITORY, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.tsx?$/.test(name))
      .map((name) => posix.join(folder, name.replaceAll('\\', '/'))),
  );
  return new Map(files.map((file) => [file, readFileSync(join(REPOSITORY, file), 'utf8')]));
}

function faultOf(file: string, target: string, root: string, { layers }: Area): string | null {
  if (!target.startsWith(`${root}/`)) {
    return /^packages\/[^/]+\/src\//.test(target) || layers ? 'it is outside the package' : null;
  }
  const folderOf = (path: string): string | undefined =>
    /^(.+?)\//.exec(path.slice(root.length + 1))?.[1];
  const [from, to] = [folderOf(file), folderOf(target)];
  if (!layers || !from || !to || from === to) return null;
  const levelOf = (folder: string): number => layers.findIndex((layer) => layer.includes(folder));
  const unlisted = [from, to].find((folder) => levelOf(folder) < 0);
  if (unlisted) return `${unlisted} has no layer`;
  return levelOf(to) < levelOf(from) ? null : `${to} is not below ${from}`;
}

/** A sentence for each import that breaks the layers, and for each pair of files that import each other. */
export function layerFaults(sources: Sources): string[] {
  const imports = new Map(Array.from(sources, ([file, text]) => [file, importsOf(file, text)]));
  return [...imports].flatMap(([file, targets]) => {
    const [root, area] =
      Object.entries(AREAS).find(([folder]) => file.startsWith(`${folder}/`)) ?? [];
    if (!root || !area) return [];
    return targets.flatMap(({ name, isFile }) => {
      const isMutual = file < name && imports.get(name)?.some((back) => back.name === file);
      const fault = isMutual
        ? 'that imports it back'
        : isFile
          ? faultOf(file, name, root, area)
          : !area.packages?.test(name) && 'it is not among its packages';
      return fault ? [`${file} may not import ${name}: ${fault}.`] : [];
    });
  });
}
