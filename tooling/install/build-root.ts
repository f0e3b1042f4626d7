// Builds the root package `carom`, which is what a git URL installs.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');
const DIST = join(ROOT, 'dist');

const ENTRIES: Record<string, string> = {
  '@carom/core': 'core/src/index.js',
  '@carom/react': 'react/src/index.js',
  '@carom/react/svg': 'react/src/entries/svg.js',
};

/** The packages name each other as `@carom/…`, which such an install does not have. */
function pointAtOwnFiles(file: string): void {
  const code = readFileSync(file, 'utf8').replace(
    /(from |import\()(['"])(@carom\/[\w/]+)\2/g,
    (whole, before: string, _quote, name: string) => {
      const entry = ENTRIES[name];
      if (!entry) return whole;
      return `${before}'${relative(dirname(file), join(DIST, entry)).split(sep).join('/')}'`;
    },
  );
  writeFileSync(file, code);
}

function build(): void {
  rmSync(DIST, { recursive: true, force: true });
  execSync('tsc --project tooling/install/tsconfig.git.json', { cwd: ROOT, stdio: 'inherit' });
  for (const name of readdirSync(DIST, { recursive: true, encoding: 'utf8' })) {
    if (/^(react|activity).*\.(js|ts)$/.test(name)) pointAtOwnFiles(join(DIST, name));
  }
}

// npm runs only `prepare` for a git dependency. pnpm runs `prepack` for one, and `prepare` on every
// install of this workspace, where there is nothing to build.
const { npm_lifecycle_event: event, npm_execpath: manager = '' } = process.env;
if (event !== 'prepare' || !/pnpm[^/\\]*$/.test(manager)) build();
