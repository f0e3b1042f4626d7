import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineProject } from 'vitest/config';
import type { BrowserCommand } from 'vitest/node';
import { browserLaunchOptions } from '../tooling/browser.ts';

/** Drags with Chromium's own mouse. The distance is in the story's pixels. */
const dragWithMouse: BrowserCommand<[selector: string, dx: number, dy: number]> = async (
  { page, iframe },
  selector,
  dx,
  dy,
) => {
  const handle = iframe.locator(selector);
  await handle.hover();
  const box = await handle.boundingBox();
  if (!box) throw new Error(`${selector} is not visible`);
  // The test runner scales the story's frame to fit its window.
  const scale = box.width / (await handle.evaluate((own) => own.getBoundingClientRect().width));
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx * scale, y + dy * scale, { steps: 4 });
  await page.mouse.up();
};

export default defineProject({
  plugins: [storybookTest({ configDir: import.meta.dirname })],
  test: {
    name: 'stories',
    testTimeout: 120_000,
    setupFiles: [`${import.meta.dirname}/real-input.ts`],
    browser: {
      enabled: true,
      headless: true,
      api: { host: 'localhost' },
      fileParallelism: false,
      screenshotFailures: false,
      provider: playwright({ launchOptions: browserLaunchOptions() }),
      instances: [{ browser: 'chromium' }],
      commands: { dragWithMouse },
    },
  },
});
