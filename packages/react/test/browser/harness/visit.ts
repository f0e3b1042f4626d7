import type { Vec } from '@carom/core';
import type { BrowserContextOptions, Page } from 'playwright';
import { afterEach, expect } from 'vitest';
import { borrowTab } from '../../../../../tooling/tab.ts';
import type { PageName } from './pages.tsx';
import { addressOf } from './site.ts';

export const ROOT = '<div id="root" style="width:600px"></div>';

let complaints: string[] = [];

afterEach(() => {
  const heard = takeComplaints();
  if (heard.length > 0) throw new Error(`The page complained:\n${heard.join('\n')}`);
});

/** The console's errors and warnings so far. Any that a test leaves untaken fail it. */
export function takeComplaints() {
  const taken = complaints;
  complaints = [];
  return taken;
}

export interface Setting extends BrowserContextOptions {
  body?: string;
  headers?: Record<string, string>;
  /** False leaves out the test pages' script, and with it Konva. */
  script?: boolean;
}

export async function visit({ body = ROOT, headers, script = true, ...options }: Setting = {}) {
  const viewport = options.viewport ?? { width: 900, height: 800 };
  const page = await borrowTab({ ...options, viewport });
  page.on('pageerror', (error) => complaints.push(String(error)));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
  });
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <body><main>${body}</main>${script ? '<script src="client.js"></script>' : ''}`;
  const address = await addressOf(html, headers);
  page.on('request', (request) => {
    const url = request.url();
    if (url.startsWith('http') && !url.startsWith(address)) complaints.push(`Asked for ${url}`);
  });
  await page.goto(address);
  return page;
}

export function render(page: Page, name: PageName, props: object = {}) {
  return page.evaluate((given) => carom.render(given.name, given.props), { name, props });
}

/** Lets the page render and draw what it has pending. */
export function frames(page: Page, count = 3) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

export async function mount(name: PageName, props: object = {}, setting: Setting = {}) {
  const page = await visit(setting);
  await render(page, name, props);
  await frames(page);
  return page;
}

export const handle = (page: Page, name: string) => page.locator(`[data-handle="${name}"]`);
export const status = (page: Page) => page.getByRole('status').textContent();
export const heard = (page: Page) => page.evaluate(() => carom.heard);

export async function boxOf(page: Page, selector: string) {
  const box = await page.locator(selector).boundingBox();
  if (!box) throw new Error(`${selector} is not visible`);
  return box;
}

export async function placeOf(page: Page, name: string) {
  await frames(page, 1);
  const { x, y, width, height } = await boxOf(page, `[data-handle="${name}"]`);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses on a handle and moves it, without letting go. Gives the place it started from. */
export async function pull(page: Page, name: string, dx: number, dy: number) {
  const from = await placeOf(page, name);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + dx, from.y + dy, { steps: 3 });
  await frames(page, 1);
  return from;
}

export async function drag(page: Page, name: string, dx: number, dy: number) {
  const from = await pull(page, name, dx, dy);
  await page.mouse.up();
  await frames(page, 1);
  return from;
}

/** Within a pixel. */
export async function expectAt(page: Page, name: string, { x, y }: Vec) {
  const place = await placeOf(page, name);
  expect(
    Math.hypot(place.x - x, place.y - y),
    `${name} is at ${place.x}, ${place.y}, not ${x}, ${y}`,
  ).toBeLessThan(1);
}

/** How many pixels of the first canvas have exactly this colour. */
export function countPixels(page: Page, hex: string) {
  return page
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement, color) => {
      // Reading the figure's own canvas again and again would make Chromium warn.
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy?.drawImage(canvas, 0, 0);
      const data = copy?.getImageData(0, 0, canvas.width, canvas.height).data ?? new Uint8Array();
      const wanted = parseInt(`${color.slice(1)}ff`, 16);
      const pixels = new DataView(data.buffer);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) if (pixels.getUint32(at) === wanted) count++;
      return count;
    }, hex);
}

/** Whether the page asks for no frame during a few of the test's own. */
export const isIdle = (page: Page) =>
  page.evaluate(async () => {
    const own = requestAnimationFrame;
    let asked = 0;
    window.requestAnimationFrame = (callback) => (asked++, own(callback));
    for (let left = 5; left > 0; left--) await new Promise((resolve) => own(resolve));
    window.requestAnimationFrame = own;
    return asked === 0;
  });
