import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../run/prepare.ts';

/** The commit of release 0.1.0. */
export const RELEASED = '3d2378b';

const SOURCES = ['packages/core/src', 'packages/react/src'];

/** The entry of each package, by its name. */
export type Entries = Readonly<Record<string, string>>;

function isInHistory(): boolean {
  try {
    execFileSync('git', ['cat-file', '-e', `${RELEASED}^{commit}`], { cwd: ROOT, stdio: 'ignore' });
    return true;
  } catch {
    return false;
  }
}

/** Takes the released source out of git while `work` runs. It gets null in a clone with no history. */
export async function withReleased<Result>(
  work: (entries: Entries | null) => Promise<Result>,
): Promise<Result> {
  if (!isInHistory()) return work(null);
  const folder = await mkdtemp(join(tmpdir(), 'carom-released-'));
  try {
    const archive = execFileSync('git', ['archive', RELEASED, ...SOURCES], {
      cwd: ROOT,
      maxBuffer: Infinity,
    });
    execFileSync('tar', ['-xf', '-'], { cwd: folder, input: archive });
    return await work({
      '@carom/core': join(folder, 'packages/core/src/index.ts'),
      '@carom/react': join(folder, 'packages/react/src/index.ts'),
    });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
