import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { onTestFinished } from 'vitest';
import { browserLaunchOptions } from '../../browser.ts';

/** Opens a built app. Nothing listens at the address: the folder answers each request. */
export async function openFolder(folder: string) {
  const browser = await chromium.launch(browserLaunchOptions());
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await page.route('**/*', (route) => {
    const { host, pathname } = new URL(route.request().url());
    const path = join(folder, pathname === '/' ? 'index.html' : pathname);
    const found = host === 'localhost' && existsSync(path) && statSync(path).isFile();
    return route.fulfill(found ? { path } : { status: 404 });
  });
  await page.goto('http://localhost/');
  return { page, complaints };
}
