import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { resolveToSource } from '../../../tooling/source-condition.ts';
import { PACKAGE_DIR, PREACT, withRuntime, type Runtime } from './runtimes.ts';

/** Each script that ships, with its entry and the most that it may weigh, in kB gzipped. */
export const SCRIPTS = {
  'carom.js': { entry: 'src/index.ts', limit: 150 },
  'carom-sweeps.js': { entry: 'src/sweeps.ts', limit: 95 },
  'carom-activity.js': { entry: 'src/activity.ts', limit: 220 },
} as const;

export type ScriptName = keyof typeof SCRIPTS;

export const SCRIPT_NAMES = Object.keys(SCRIPTS) as ScriptName[];

/** The script travels alone, so it carries the notices that its MIT licences ask for. */
function notices(script: ScriptName): string {
  const read = (folder: string): string =>
    readFileSync(join(PACKAGE_DIR, folder, 'LICENSE'), 'utf8');
  const holders = Object.entries({
    Carom: '../..',
    Preact: 'node_modules/preact',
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

/** The text of a script. It is built from source, so nothing need be built first. */
export async function bundle(
  script: ScriptName = 'carom.js',
  runtime: Runtime = PREACT,
): Promise<string> {
  const result = await build({
    ...resolveToSource,
    configFile: false,
    root: PACKAGE_DIR,
    mode: 'production',
    logLevel: 'warn',
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    plugins: [withRuntime(runtime)],
    build: {
      write: false,
      // Of ES2022's syntax Safari 15.4 lacks only static blocks, which a test keeps out. Naming that
      // browser here would turn every private field into a WeakMap, and slow the solver.
      target: 'es2022',
      lib: { entry: SCRIPTS[script].entry, formats: ['iife'], name: 'carom' },
      rolldownOptions: {
        // 'use client' means nothing in a bundle for the browser.
        checks: { moduleLevelDirective: false },
        // A script is read in its page's encoding, and many pages declare none.
        output: { charset: 'ascii', comments: false },
      },
    },
  });
  const [built] = [result].flat();
  if (!built || !('output' in built)) throw new Error('The build gave no script');
  return notices(script) + built.output[0].code;
}

/** In kB of 1,000 bytes, at gzip's default level. */
export function gzippedSize(script: string): number {
  return gzipSync(script).length / 1000;
}
