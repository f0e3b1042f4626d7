import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { announce } from './progress.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PEERS = join(ROOT, 'bench', 'peers');

interface Manifest {
  readonly version: string;
  readonly dependencies?: Record<string, string>;
  readonly devDependencies?: Record<string, string>;
}

export function manifestIn(folder: string): Manifest | undefined {
  const file = join(folder, 'package.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

export const peerVersions = (): Record<string, string> => manifestIn(PEERS)?.dependencies ?? {};

function shell(command: string, cwd: string): void {
  execSync(command, { cwd, stdio: ['ignore', process.stderr, process.stderr] });
}

export function build(name: 'core' | 'react'): void {
  announce(`building @carom/${name}`);
  shell(`tsc --project packages/${name}/tsconfig.build.json`, ROOT);
}

export function installPeers(): void {
  const wanted = { ...peerVersions(), ...manifestIn(PEERS)?.devDependencies };
  const areInstalled = Object.entries(wanted).every(
    ([name, version]) => manifestIn(join(PEERS, 'node_modules', name))?.version === version,
  );
  if (!areInstalled) {
    announce('installing the peers');
    shell('npm ci --include=dev --ignore-scripts --no-audit --no-fund', PEERS);
  }
  announce("checking the types of the peers' adapters");
  shell('tsc --project bench/peers/tsconfig.json', ROOT);
}
