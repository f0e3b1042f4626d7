import puppeteer from 'puppeteer-core';
import { inject } from 'vitest';
import type { Tab } from './tab.ts';

export async function openFirefox(): Promise<Tab> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: inject('firefox'),
    defaultViewport: { width: 1280, height: 900 },
    timeout: 240_000,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (expression) => page.evaluate(expression),
    async stroke(points) {
      for (const [index, { x, y }] of points.entries()) {
        await page.mouse.move(x, y);
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}
