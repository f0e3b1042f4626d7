import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from 'playwright';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { browserLaunchOptions } from '../../../../tooling/browser.ts';

export const site = inject('site');

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch(browserLaunchOptions());
});
afterAll(() => browser.close());

/** A context that notes each error, missing file and request to another host. */
async function watchedContext(options: BrowserContextOptions) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
  context.setDefaultTimeout(120_000);
  const problems: string[] = [];
  context.on('request', (request) => {
    const { protocol, origin, href } = new URL(request.url());
    const isOutside = protocol.startsWith('http') && origin !== new URL(site.url).origin;
    if (isOutside) problems.push(`Outside request: ${href}`);
  });
  context.on('console', (message) => {
    if (message.type() === 'error') problems.push(`${message.text()} ${message.location().url}`);
  });
  context.on('weberror', (error) => problems.push(String(error.error())));
  return { context, problems, page: await context.newPage() };
}

/** Opens a page. The test fails if it logs an error, lacks a file or asks another host for anything. */
export async function visit(path: string, options: BrowserContextOptions = {}): Promise<Page> {
  const { context, problems, page } = await watchedContext(options);
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  await page.goto(site.url + path);
  return page;
}

let shared: ReturnType<typeof watchedContext> | undefined;

/**
 * As `visit`, in one tab that a file's tests share, with its storage cleared. The site's scripts
 * stay compiled there, which makes a load far cheaper. Not for a test that adds routes or scripts.
 */
export async function revisit(
  path: string,
  { viewport, colorScheme = 'light' }: Pick<BrowserContextOptions, 'viewport' | 'colorScheme'> = {},
): Promise<Page> {
  const { page, problems } = await (shared ??= watchedContext({}));
  onTestFinished(async () => {
    // A file of the same site: the page has gone, and cannot store anything again.
    await page.goto(`${site.url}logo.svg`);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((each) => each.clear()));
    expect(problems.splice(0)).toEqual([]);
  });
  await page.setViewportSize(viewport ?? { width: 1280, height: 900 });
  await page.emulateMedia({ colorScheme });
  await page.goto(site.url + path);
  return page;
}

/** Waits until React has taken over the built HTML. */
export async function awake(page: Page): Promise<Page> {
  await page.locator('html[data-awake]').waitFor({ state: 'attached' });
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  return page;
}

export async function centerOf(element: Locator): Promise<{ x: number; y: number }> {
  const box = await element.boundingBox();
  if (!box) throw new Error('The element is not on the page');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
