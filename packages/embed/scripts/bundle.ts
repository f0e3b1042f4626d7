import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { resolveToSource } from '../../../tooling/source-condition.ts';
import { OTHER_MESSAGE_KEYS } from './message-keys.ts';
import { LIKE_WITH_LIKE } from './module-order.ts';
import { linked } from './parts.ts';
import { PACKAGE_DIR, PREACT, withRuntime, type Runtime } from './runtimes.ts';

/** Each script that ships, with its entry and the most that it may weigh, in kB gzipped. */
export const SCRIPTS = {
  'carom.js': { entry: 'src/index.ts', limit: 170 },
  'carom-sweeps.js': { entry: 'src/sweeps.ts', limit: 100 },
  'carom-activity.js': { entry: 'src/activity.ts', limit: 225 },
} as const;

export type ScriptName = keyof typeof SCRIPTS;

export const SCRIPT_NAMES = Object.keys(SCRIPTS) as ScriptName[];

const MEDIABUNNY_NOTICE = `/*! carom-video.js holds Mediabunny, unchanged, under the Mozilla Public License 2.0
(https://mozilla.org/MPL/2.0/). Its source is at https://github.com/Vanilagy/mediabunny. */\n`;

/** The script travels alone, so it carries the notices that its MIT licences ask for. */
function notices(script: string): string {
  if (script === 'carom-video.js') return MEDIABUNNY_NOTICE;
  const read = (folder: string): string =>
    readFileSync(
      join(PACKAGE_DIR, folder, folder.endsWith('gifenc') ? 'LICENSE.md' : 'LICENSE'),
      'utf8',
    );
  const holders = Object.entries({
    Carom: '../..',
    Preact: 'node_modules/preact',
    ...(script === 'carom-gif.js' && { gifenc: '../react/node_modules/gifenc' }),
    ...(script === 'carom-activity.js' && {
      fflate: '../activity/node_modules/fflate',
      Temml: '../activity/node_modules/temml',
    }),
  }).flatMap(([name, folder]) =>
    (read(folder).match(/^.*Copyright \(c\).*$/gim) ?? []).map((line) => `${name}: ${line.trim()}`),
  );
  const terms = read('../..').replace(/^[^]*?(?=Permission is hereby)/, '');
  return `/*! ${script}, under the MIT licence.\n${holders.join('\n')}\n\n${terms}*/\n`;
}

const hasPartsOn = (script: ScriptName, runtime: Runtime): boolean =>
  script === 'carom.js' && runtime === PREACT;

/** What the bundler makes of a script. It is built from source, so nothing need be built first. */
export async function chunksOf(
  script: ScriptName,
  runtime: Runtime = PREACT,
): Promise<Rolldown.OutputChunk[]> {
  const hasParts = hasPartsOn(script, runtime);
  const result = await build({
    ...resolveToSource,
    configFile: false,
    root: PACKAGE_DIR,
    mode: 'production',
    logLevel: 'warn',
    define: {
      'process.env.NODE_ENV': '"production"',
      CAROM_OTHER_MESSAGE_KEYS: JSON.stringify(OTHER_MESSAGE_KEYS),
    },
    oxc: { jsx: { development: false } },
    plugins: [withRuntime(runtime), runtime === PREACT && LIKE_WITH_LIKE],
    build: {
      write: false,
      // Of ES2022's syntax Safari 15.4 lacks only static blocks, which a test keeps out. Naming that
      // browser here would turn every private field into a WeakMap, and slow the solver.
      target: 'es2022',
      lib: {
        entry: SCRIPTS[script].entry,
        formats: [hasParts ? 'cjs' : 'iife'],
        name: 'carom',
        fileName: () => script,
      },
      rolldownOptions: {
        // What the parts share with the script stays in its one chunk.
        preserveEntrySignatures: hasParts ? 'allow-extension' : 'strict',
        // The other scripts never reach the laboratory, but inlining it would leave its scaffolding.
        external: script === 'carom.js' ? [] : [/lab\/index\.ts$/],
        // 'use client' means nothing in a bundle for the browser.
        checks: { moduleLevelDirective: false },
        // A script is read in its page's encoding, and many pages declare none.
        output: {
          charset: 'ascii',
          comments: false,
          chunkFileNames: 'carom-[name].js',
        },
      },
    },
  });
  const [built] = [result].flat();
  if (!built || !('output' in built)) throw new Error('The build gave no script');
  return built.output.filter((file) => file.type === 'chunk');
}

/** A script and any parts of it, by file name. */
export async function bundleFiles(
  script: ScriptName = 'carom.js',
  runtime: Runtime = PREACT,
): Promise<Record<string, string>> {
  const chunks = await chunksOf(script, runtime);
  const files = hasPartsOn(script, runtime) ? linked(chunks) : { [script]: chunks[0]?.code ?? '' };
  return Object.fromEntries(
    Object.entries(files).map(([name, code]) => [name, notices(name) + code]),
  );
}

/** Every file that ships. */
export async function bundleAll(): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const script of SCRIPT_NAMES) Object.assign(files, await bundleFiles(script));
  return files;
}

/** The text of a script, without its parts. */
export async function bundle(
  script: ScriptName = 'carom.js',
  runtime: Runtime = PREACT,
): Promise<string> {
  return (await bundleFiles(script, runtime))[script] ?? '';
}

/** In kB of 1,000 bytes, at gzip's default level. */
export function gzippedSize(script: string): number {
  return gzipSync(script).length / 1000;
}
