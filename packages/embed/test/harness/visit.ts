import type { BrowserContextOptions } from 'playwright';
import { afterEach } from 'vitest';
import { borrowTab } from '../../../../tooling/tab.ts';
import { serve, type Files } from './site.ts';

export const SCRIPT = '<script src="carom.js"></script>';

const VIEWPORT = { width: 700, height: 900 };

let complaints: string[] = [];

afterEach(() => {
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
  const page = await borrowTab({ ...device, viewport: viewport ?? VIEWPORT });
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
