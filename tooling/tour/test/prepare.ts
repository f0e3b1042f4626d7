import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { buildSite, TEST_BASE } from '../../../apps/docs/scripts/build-site.ts';
import { installWithApt } from '../../apt.ts';
import { onPath, reallyRuns } from '../../browser.ts';
import { serve } from '../../serve.ts';
import { DELETE_FEATURES, withoutNewCss } from './old-browser.ts';

declare module 'vitest' {
  interface ProvidedContext {
    firefox: string;
    /** The addresses of two copies of the site. The second takes newer features away. */
    sites: { current: string; old: string };
  }
}

const PACKAGES = 'firefox-esr webkit2gtk-driver xvfb xauth';

// WebDriver does not report a page's errors, so the page keeps them itself.
const KEEP_PROBLEMS = `globalThis.problems = [];
addEventListener('error', (event) => problems.push(event.message ?? event.target.outerHTML), true);
addEventListener('unhandledrejection', (event) => problems.push(String(event.reason)));
console.error = (...words) => problems.push(words.join(' '));`;

const TEACHERS_PAGE = `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>A lesson</title>
<script src="carom.js"></script></head><body style="max-width: 640px">
<carom-ball-arc theme="dark"></carom-ball-arc><carom-simulation></carom-simulation>`;

function findFirefox() {
  const hasWebKit = ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) =>
    onPath(name).some(existsSync),
  );
  return hasWebKit ? ['firefox-esr', 'firefox'].flatMap(onPath).find(reallyRuns) : undefined;
}

/** Copies the site, with a script at the top of each page. */
function copyOf(site: string, prelude: string, rewrite = (text: string) => text) {
  const folder = mkdtempSync(join(tmpdir(), 'carom-tour-'));
  cpSync(site, folder, { recursive: true });
  writeFileSync(join(folder, 'teacher.html'), TEACHERS_PAGE);
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(html|css|js)$/.test(name)) continue;
    const text = rewrite(readFileSync(join(folder, name), 'utf8'));
    const top = name.endsWith('.html') ? `<script src="${TEST_BASE}prelude.js"></script>` : '';
    writeFileSync(join(folder, name), text.replace('<head>', `<head>${top}`));
  }
  writeFileSync(join(folder, 'prelude.js'), prelude);
  return folder;
}

export default async function prepare(project: TestProject) {
  if (!findFirefox()) installWithApt(PACKAGES);
  const firefox = findFirefox();
  if (!firefox) throw new Error(`The tour needs these Debian packages: ${PACKAGES}`);
  project.provide('firefox', firefox);

  const site = await buildSite(TEST_BASE);
  const folders = [
    copyOf(site, KEEP_PROBLEMS),
    copyOf(site, KEEP_PROBLEMS + DELETE_FEATURES, withoutNewCss),
  ] as const;
  const [current, old] = [await serve(folders[0], TEST_BASE), await serve(folders[1], TEST_BASE)];
  project.provide('sites', { current: current.url, old: old.url });
  return () => {
    for (const server of [current, old]) server.close();
    for (const folder of folders) rmSync(folder, { recursive: true });
  };
}
