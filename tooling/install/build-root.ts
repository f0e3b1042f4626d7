// Builds the root package `carom`, which is what a git URL installs.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');
const DIST = join(ROOT, 'dist');

/** The kit names the core as `@carom/core`, which such an install does not have. */
function pointAtOwnCore(file: string): void {
  const core = relative(dirname(file), join(DIST, 'core/src/index.js')).split(sep).join('/');
  const code = readFileSync(file, 'utf8');
  writeFileSync(file, code.replace(/(from |import\()(['"])@carom\/core\2/g, `$1'${core}'`));
}

function build(): void {
  rmSync(DIST, { recursive: true, force: true });
  execSync('tsc --project tooling/install/tsconfig.git.json', { cwd: ROOT, stdio: 'inherit' });
  for (const name of readdirSync(join(DIST, 'react'), { recursive: true, encoding: 'utf8' })) {
    if (/\.(js|ts)$/.test(name)) pointAtOwnCore(join(DIST, 'react', name));
  }
}

// npm runs only `prepare` for a git dependency. pnpm runs `prepack` for one, and `prepare` on every
// install of this workspace, where there is nothing to build.
const { npm_lifecycle_event: event, npm_execpath: manager = '' } = process.env;
if (event !== 'prepare' || !/pnpm[^/\\]*$/.test(manager)) build();
