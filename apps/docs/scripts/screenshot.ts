// Saves pictures of the pages named, such as `lessons/arcs zh/playground`: wide and light, narrow and dark.
import { join } from 'node:path';
import { chromium } from 'playwright';
import { browserLaunchOptions } from '../../../tooling/browser.ts';
import { serve } from '../../../tooling/serve.ts';
import { REPOSITORY_DIR } from '../config/paths.ts';
import { buildSite, TEST_BASE } from './build-site.ts';

const SCREENS = [
  { name: 'wide', width: 1280, colorScheme: 'light' },
  { name: 'narrow', width: 360, colorScheme: 'dark' },
] as const;

const paths = process.argv.slice(2).map((path) => path.replace(/^\//, ''));
if (paths.length === 0) throw new Error('Name a page: npm run screenshot -- lessons/arcs');
const routeOf = (path: string): string => path.replace(/[?#].*/, '');
const pages = process.env.CAROM_PAGES ?? paths.map((path) => `^/${routeOf(path)}$`).join('|');

const site = await serve(await buildSite(TEST_BASE, pages), TEST_BASE);
const browser = await chromium.launch(browserLaunchOptions());
try {
  for (const { name, width, colorScheme } of SCREENS) {
    const page = await browser.newPage({ viewport: { width, height: 900 }, colorScheme });
    page.on('pageerror', (error) => console.error(error));
    for (const path of paths) {
      await page.goto(site.url + path, { waitUntil: 'networkidle' });
      const file = `${routeOf(path).replace(/\W+/g, '-') || 'home'}-${name}.png`;
      await page.screenshot({ path: join(REPOSITORY_DIR, 'screenshots', file), fullPage: true });
      console.log(`Wrote screenshots/${file}`);
    }
    await page.close();
  }
} finally {
  await browser.close();
  site.close();
}
