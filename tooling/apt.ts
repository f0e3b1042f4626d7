import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Installs Debian packages, if this is root on a machine with apt. Says whether it did. */
export function installWithApt(packages: string): boolean {
  if (process.platform !== 'linux' || process.getuid?.() !== 0) return false;
  const script = `apt-get update -qq; apt-get install -qq --yes --no-install-recommends ${packages}`;
  // apt fails while another apt runs, so callers take turns.
  const { status } = spawnSync('flock', [join(tmpdir(), 'carom-apt.lock'), 'sh', '-c', script], {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  return status === 0;
}
