import { exec } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import type { Sample } from '../../samples.ts';

export const REPOSITORY = resolve(import.meta.dirname, '../../..');

/** A user's shell: none of this repository's tools, and nothing that the test runner set. */
function plainEnvironment() {
  const inherited =
    /^(npm_(?!config_(registry|cache|.*proxy|cafile))|pnpm_|VITEST|NODE_(ENV|PATH)$|GIT_)/i;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name))),
    PATH: folders.filter((folder) => !/node_modules[\\/]\.bin/.test(folder)).join(delimiter),
    npm_config_audit: 'false',
    npm_config_fund: 'false',
    ASTRO_TELEMETRY_DISABLED: '1',
    NEXT_TELEMETRY_DISABLED: '1',
  };
}

/** Runs lines of shell and gives what they printed. Fails with all their output. */
export function run(cwd: string, lines: string) {
  return new Promise<string>((done, fail) => {
    const options = { cwd, env: plainEnvironment(), maxBuffer: 1e8 };
    exec(`set -e\n${lines}`, options, (error, out, errors) =>
      error ? fail(new Error(`In ${cwd}:\n${lines}\n${out}\n${errors}`)) : done(out),
    );
  });
}

/** Does as a page of the manual says: writes each sample that names a file, and runs the others. */
export async function follow(folder: string, samples: Sample[]) {
  for (const { title, code } of samples) {
    mkdirSync(dirname(join(folder, title ?? 'file')), { recursive: true });
    if (title) writeFileSync(join(folder, title), code);
    else await run(folder, code);
  }
}
