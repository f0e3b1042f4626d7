import type { Page } from 'playwright';
import { site } from './visit.ts';

/** Opens a teacher's page that holds some HTML, and keeps the messages it gets. */
export async function hostPage(from: Page, html: string) {
  const page = await from.context().newPage();
  const address = new URL('/teacher/page.html', site.url).href;
  const body = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>${html}`;
  await page.route(address, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(address);
  const lastHeard = (type: string) =>
    page.evaluate<Record<string, unknown> | undefined>(
      `heard.findLast(({ type }) => type === '${type}')`,
    );
  return { page, lastHeard };
}
