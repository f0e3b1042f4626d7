import { existsSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Page } from 'playwright';
import { expect } from 'vitest';
import { seriousFindings } from '../../../../tooling/axe.ts';
import { LANGUAGES } from '../../config/languages.ts';
import { fileIn, manualPages } from '../../config/manual.ts';
import { isWholeSite } from '../../config/page-filter.ts';
import { awake, visit, site } from './visit.ts';

export const WIDE_AND_LIGHT = {
  viewport: { width: 1280, height: 900 },
  colorScheme: 'light',
} as const;
export const NARROW_AND_DARK = {
  viewport: { width: 360, height: 740 },
  colorScheme: 'dark',
} as const;
type Screen = typeof WIDE_AND_LIGHT | typeof NARROW_AND_DARK;

/** The rules whose verdict can change with a page's colours, or with what its layout hides. */
const RULES_OF_APPEARANCE = [
  'color-contrast',
  'link-in-text-block',
  'scrollable-region-focusable',
  'button-name',
  'link-name',
  'label',
  'select-name',
];

const MOVED = /manual\/examples\.html$/;

const isCopy = (path: string) =>
  path.endsWith('/index.html') &&
  existsSync(join(site.folder, path.replace(/\/index\.html$/, '.html')));

export const PAGES = readdirSync(site.folder, { recursive: true, encoding: 'utf8' })
  .map((path) => path.split(sep).join('/'))
  .filter((path) => path.endsWith('.html') && !isCopy(path) && !MOVED.test(path));

/** An untranslated page of the manual is the same in every language's frame, and is judged in the English one. */
const repeatsEnglish = (path: string) =>
  manualPages().some((page) =>
    LANGUAGES.slice(1).some(
      (language) =>
        path === `${language}${page.route}.html` && fileIn(language, page) === page.file,
    ),
  );

/**
 * Contrast is the dearest rule, and a translation keeps its page's colours. So of a page and its
 * Chinese twin, each is measured only on the screen that it opens on: one light, and one dark.
 */
function sharesContrast(path: string): boolean {
  const chinese = path.startsWith('zh/') ? path : `zh/${path}`;
  return (
    [chinese, chinese.slice(3)].every((each) => PAGES.includes(each)) && !repeatsEnglish(chinese)
  );
}

const fetched = new Map<string, Promise<string | null>>();
function textAt(address: string): Promise<string | null> {
  const text = fetched.get(address) ?? fetch(address).then((got) => (got.ok ? got.text() : null));
  fetched.set(address, text);
  return text;
}

async function brokenLinks(page: Page): Promise<string[]> {
  const links = await page.$$eval('a[href]', (all: HTMLAnchorElement[]) =>
    all.map((link) => link.href),
  );
  const broken: string[] = [];
  for (const link of new Set(links)) {
    const { origin, pathname, hash } = new URL(link);
    if (origin !== new URL(site.url).origin) continue;
    // Storybook joins the site in `npm run build`, where the test of hosting opens it.
    if (link === `${site.url}storybook/`) continue;
    const html = await textAt(origin + pathname);
    // Only a page of text has anchors. An app's fragment is its own business.
    const needsAnchor = hash !== '' && html?.includes('rp-doc-layout');
    const lacksAnchor = needsAnchor && !html?.includes(`id="${decodeURIComponent(hash.slice(1))}"`);
    if (html === null || lacksAnchor) broken.push(link);
  }
  return broken;
}

/** Waits for the theme to follow the screen, and for the colours to stop fading. */
async function settled(page: Page, { colorScheme }: Screen) {
  await page.waitForFunction(
    (isDark) =>
      !document.querySelector('.site-nav') ||
      document.documentElement.classList.contains('rp-dark') === isDark,
    colorScheme === 'dark',
  );
  await page.evaluate(async () => {
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    const fades = () => document.getAnimations().filter((each) => each instanceof CSSTransition);
    while (fades().length > 0) for (const fade of fades()) fade.finish();
  });
}

// The text's column scrolls by itself, which would hide an overflow from the page.
const overflowOf = (page: Page) =>
  page.$$eval('html, .rp-doc-layout__doc, .katex-display, .stacked', (all) =>
    all
      .filter((each) => each.scrollWidth > each.clientWidth)
      .map((each) => each.textContent.slice(0, 60)),
  );

/** Opens a page on one screen and judges all of it, then judges how it looks on another. */
export async function expectSound(path: string, first: Screen, second: Screen) {
  const page = await awake(await visit(path, first));
  if (isWholeSite) expect(await brokenLinks(page)).toEqual([]);
  expect(await page.locator('.katex-error').count()).toBe(0);
  const exclude = repeatsEnglish(path) ? ['.manual'] : [];
  const again = RULES_OF_APPEARANCE.filter(
    (rule) => rule !== 'color-contrast' || !sharesContrast(path),
  );

  for (const screen of [first, second]) {
    await page.setViewportSize(screen.viewport);
    await page.emulateMedia({ colorScheme: screen.colorScheme });
    await settled(page, screen);
    await expect.poll(() => overflowOf(page)).toEqual([]);
    const rules = screen === second ? again : undefined;
    expect(await seriousFindings(page, { exclude, rules }), screen.colorScheme).toEqual([]);
  }
}
