import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright';

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const STAY_OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

function onPath(program: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, program));
}

function findInstalled(): string | undefined {
  return [...PROGRAM_NAMES.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find(
    existsSync,
  );
}

function run(program: string, ...words: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execFileSync(program, words, { stdio: 'inherit', env });
}

function installWithApt(): boolean {
  if (process.getuid?.() !== 0 || !onPath('apt-get').some(existsSync)) return false;
  try {
    run('apt-get', 'update');
    run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium');
    return true;
  } catch {
    return false;
  }
}

function installWithPlaywright(): void {
  const manifest = createRequire(import.meta.url).resolve('playwright/package.json');
  run(process.execPath, join(dirname(manifest), 'cli.js'), 'install', 'chromium');
}

function findOrInstall(): string {
  const chosen = process.env.CAROM_BROWSER;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`CAROM_BROWSER names no file: "${chosen}"`);
    return chosen;
  }
  if (!findInstalled() && !installWithApt()) installWithPlaywright();
  const found = findInstalled();
  if (!found) throw new Error('No Chromium found. Install one, or set CAROM_BROWSER to its path.');
  return found;
}

/** How to launch Chromium on this machine. Installs one if there is none. */
export function browserLaunchOptions(): LaunchOptions {
  return { executablePath: findOrInstall(), args: STAY_OFFLINE };
}
