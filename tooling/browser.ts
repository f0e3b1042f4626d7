import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright';
import { installWithApt } from './apt.ts';

// The headless shell is first: with no window to build, it opens a page in half the time.
const PROGRAM_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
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
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
];

/** Ubuntu's `chromium-browser` and `firefox` are stubs, which only say to install a snap. */
export function reallyRuns(program: string): boolean {
  if (!existsSync(program)) return false;
  // On Windows the question would open a window.
  if (process.platform === 'win32') return true;
  const { status, stdout } = spawnSync(program, ['--version'], {
    encoding: 'utf8',
    timeout: 60_000,
  });
  return status === 0 && /\d+\.\d+/.test(stdout);
}

export function onPath(program: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, program));
}

function findInstalled(): string | undefined {
  return [...PROGRAM_NAMES.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find(
    reallyRuns,
  );
}

function fromApt(name: string): string | undefined {
  return installWithApt(name) ? findInstalled() : undefined;
}

function fromPlaywright(): string | undefined {
  const manifest = createRequire(import.meta.url).resolve('playwright/package.json');
  const libraries = process.getuid?.() === 0 ? ['--with-deps'] : [];
  const words = [join(dirname(manifest), 'cli.js'), 'install', ...libraries, 'chromium'];
  execFileSync(process.execPath, words, { stdio: 'inherit' });
  return findInstalled();
}

function findOrInstall(): string {
  const chosen = process.env.CAROM_BROWSER;
  if (chosen) {
    if (!reallyRuns(chosen))
      throw new Error(`CAROM_BROWSER names no browser that runs: "${chosen}"`);
    return chosen;
  }
  const found =
    findInstalled() ??
    fromApt('chromium-headless-shell') ??
    fromApt('chromium') ??
    fromPlaywright();
  if (!found) throw new Error('No Chromium found. Install one, or set CAROM_BROWSER to its path.');
  return found;
}

/** How to launch Chromium on this machine. Installs one if there is none. */
export function browserLaunchOptions(): LaunchOptions {
  return { executablePath: findOrInstall(), args: STAY_OFFLINE };
}

/** As a project's `globalSetup`, this installs the browser before any test's clock starts. */
export function setup(): void {
  findOrInstall();
}
