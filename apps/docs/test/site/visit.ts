import type { BrowserContextOptions, Locator, Page } from 'playwright';
import { expect, inject, onTestFinished } from 'vitest';
import { borrowTab } from '../../../../tooling/tab.ts';

export const site = inject('site');

/** Opens a page. The test fails if it logs an error, lacks a file or asks another host for anything. */
export async function visit(path: string, options: BrowserContextOptions = {}): Promise<Page> {
  const viewport = options.viewport ?? { width: 1280, height: 900 };
  const page = await borrowTab({ ...options, viewport });
  const context = page.context();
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
  onTestFinished(async () => {
    // A file of the same site: the page has gone, and cannot store anything again.
    if (!page.isClosed()) {
      await page.goto(`${site.url}logo.svg`);
      await page.evaluate(() => sessionStorage.clear());
    }
    expect(problems).toEqual([]);
  });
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
