import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const REPOSITORY = resolve(import.meta.dirname, '../..');

/** A game's component goes in its own folder, beside the files that it imports. */
function folderOf(code: string): string {
  const game = code.includes("from '../shared/") && /^export function (\w+)/m.exec(code)?.[1];
  return game ? join('games', game.toLowerCase()) : '';
}

/** Checks the types of some files, each pasted alone into an app that has Carom. */
export function compile(sources: ReadonlyMap<string, string>): void {
  if (sources.size === 0) return;
  const app = mkdtempSync(join(tmpdir(), 'carom-sources-'));
  try {
    symlinkSync(join(REPOSITORY, 'node_modules'), join(app, 'node_modules'), 'junction');
    cpSync(join(REPOSITORY, 'packages/react/examples/games'), join(app, 'games'), {
      recursive: true,
    });
    for (const [name, code] of sources)
      writeFileSync(join(app, folderOf(code), `${name}.tsx`), code);
    const activity = join(REPOSITORY, 'packages/activity/src');
    const compilerOptions = {
      lib: ['ES2022', 'DOM', 'DOM.Iterable'],
      paths: {
        '@carom/activity': [join(activity, 'index.ts')],
        '@carom/activity/react': [join(activity, 'react/index.ts')],
      },
    };
    const config = { extends: join(REPOSITORY, 'tsconfig.base.json'), compilerOptions };
    writeFileSync(join(app, 'tsconfig.json'), JSON.stringify(config));
    const tsc = join(REPOSITORY, 'node_modules/typescript/bin/tsc');
    const { status, stdout, stderr } = spawnSync(process.execPath, [tsc], {
      cwd: app,
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(`Shown source does not compile:\n${stdout}${stderr}`);
  } finally {
    rmSync(app, { recursive: true });
  }
}
