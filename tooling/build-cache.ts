import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join, resolve } from 'node:path';

const REPOSITORY = resolve(import.meta.dirname, '..');
export const CACHE_DIR = join(REPOSITORY, 'node_modules/.cache/carom');

const NOT_AN_INPUT = /^(node_modules|dist|test|vitest.*\.ts|\.DS_Store)$/;
const INPUTS_OF_ALL = ['packages', 'tooling', 'pnpm-lock.yaml', 'tsconfig.base.json', 'LICENSE'];
const BUILDS_KEPT = 6;

export interface Build {
  /** Files and folders that it reads besides the packages, from the root of the repository. */
  readonly inputs: readonly string[];
  /** All else that its result depends on. */
  readonly settings?: unknown;
  readonly buildInto: (folder: string) => Promise<unknown>;
}

function filesOf(path: string): string[] {
  const place = resolve(REPOSITORY, path);
  if (!statSync(place).isDirectory()) return [path];
  return readdirSync(place)
    .filter((name) => !NOT_AN_INPUT.test(name))
    .sort()
    .flatMap((name) => filesOf(`${path}/${name}`));
}

function digestOf({ inputs, settings }: Build): string {
  const hash = createHash('sha256').update(JSON.stringify([settings]));
  for (const file of [...INPUTS_OF_ALL, ...inputs].flatMap(filesOf)) {
    hash.update(`\0${file}\0`).update(readFileSync(resolve(REPOSITORY, file)));
  }
  return hash.digest('hex').slice(0, 16);
}

function dropOldest(cache: string): void {
  const builds = readdirSync(cache).map((name) => join(cache, name));
  builds.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const old of builds.slice(BUILDS_KEPT)) rmSync(old, { recursive: true, force: true });
}

/** The folder that holds a build's result. It runs only if none was made from the same inputs. */
export async function cachedBuild(name: string, build: Build): Promise<string> {
  const cache = join(CACHE_DIR, name);
  const folder = join(cache, digestOf(build));
  if (existsSync(folder)) return folder;

  // Only a whole build gets the name that is looked for.
  const unfinished = `${folder}-${process.pid}`;
  mkdirSync(unfinished, { recursive: true });
  try {
    await build.buildInto(unfinished);
    if (!existsSync(folder)) renameSync(unfinished, folder);
  } finally {
    rmSync(unfinished, { recursive: true, force: true });
  }
  dropOldest(cache);
  return folder;
}
