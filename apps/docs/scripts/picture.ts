// Films the README's picture with a simulation's own GIF button. It needs `npm run build` first.
import { join } from 'node:path';
import { MARBLE_RUN_SCENE } from '@carom/react';
import { chromium } from 'playwright';
import { browserLaunchOptions } from '../../../tooling/browser.ts';
import { serve } from '../../../tooling/serve.ts';
import { MANUAL_DIR, REPOSITORY_DIR } from '../config/paths.ts';

const SECONDS = 14;
const WIDTH = 480;

const file = join(MANUAL_DIR, 'images', 'marble-run.gif');
const scripts = await serve(join(REPOSITORY_DIR, 'packages', 'embed', 'dist'));
const browser = await chromium.launch(browserLaunchOptions());
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 900 } });
  await page.setContent(`<script src="${scripts.url}carom.js"></script>
    <carom-simulation show="trails" scene='${JSON.stringify(MARBLE_RUN_SCENE)}'></carom-simulation>`);
  await page.getByRole('button', { name: 'Download' }).click();
  const length = page.getByRole('textbox', { name: 'Film and CSV cover' });
  await length.fill(`${SECONDS}`);
  await length.press('Enter');
  const saving = page.waitForEvent('download', { timeout: 120_000 });
  await page.getByRole('button', { name: 'Film: GIF' }).click();
  await (await saving).saveAs(file);
  console.log(`Wrote ${file}`);
} finally {
  await browser.close();
  scripts.close();
}
