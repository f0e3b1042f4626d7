import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
} from 'playwright';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { browserLaunchOptions } from '../../../../tooling/browser.ts';
import { serve, type Files } from './site.ts';

export const SCRIPT = '<script src="carom.js"></script>';

const VIEWPORT = { width: 700, height: 900 };

let browser: Browser;
// A context is dear, so pages share one unless they need another device.
let usual: BrowserContext;
let complaints: string[] = [];

beforeAll(async () => {
  browser = await chromium.launch(browserLaunchOptions());
  usual = await browser.newContext({ viewport: VIEWPORT });
  await usual.newPage();
});
afterAll(() => browser.close());
afterEach(async () => {
  const others = browser.contexts().filter((context) => context !== usual);
  await Promise.all([...others, ...usual.pages().slice(1)].map((each) => each.close()));
  const heard = complaints;
  complaints = [];
  if (heard.length > 0) throw new Error(`The page complained:\n${heard.join('\n')}`);
});

export interface Setting extends BrowserContextOptions {
  /** Default: the script. */
  head?: string;
  files?: Files;
  headers?: Record<string, string>;
  /** What the browser may log. Any other error or warning fails the test. */
  expected?: RegExp;
}

/** Opens an address. The page's `changes` holds each `carom-change` that reaches its document. */
export async function open(address: string, { expected, viewport, ...device }: Setting = {}) {
  const special = Object.keys(device).length > 0;
  const context = special ? await browser.newContext({ viewport: VIEWPORT, ...device }) : usual;
  const page = await context.newPage();
  if (viewport) await page.setViewportSize(viewport);
  page.on('pageerror', (error) => complaints.push(String(error)));
  page.on('console', (message) => {
    const grave = ['error', 'warning'].includes(message.type());
    if (grave && !expected?.test(message.text())) complaints.push(message.text());
  });
  await page.addInitScript(() => {
    globalThis.changes = [];
    document.addEventListener('carom-change', (event) =>
      changes.push((event as CustomEvent).detail.scene),
    );
  });
  await page.goto(address);
  return page;
}

export async function visit(
  body: string,
  { head = SCRIPT, files, headers, ...rest }: Setting = {},
) {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
    <meta name="viewport" content="width=device-width">${head}<body>${body}`;
  return open(await serve({ '/': html, ...files }, headers), rest);
}
