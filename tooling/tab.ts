// A new tab starts a process and compiles every script again, which costs more than most tests do.
// So a worker keeps one tab, and lends it to one test at a time.
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright';
import { onTestFinished, vi } from 'vitest';
import { browserLaunchOptions } from './browser.ts';

// A test's page lives for seconds, in which only its hottest loops repay an optimising compiler.
const OPTIMISE_LATE =
  '--js-flags=--invocation-count-for-maglev=10000 --invocation-count-for-turbofan=100000';

declare global {
  /** Not in this module, which is loaded afresh for each test file. */
  var keptByWorker: { browser?: Promise<Browser>; tab?: Page } | undefined;
}
const kept = (globalThis.keptByWorker ??= {});

function launch(): Promise<Browser> {
  const { args = [], ...options } = browserLaunchOptions();
  return chromium.launch({ ...options, args: [...args, OPTIMISE_LATE] });
}

/** The worker's one Chromium, which ends with it. */
export function sharedBrowser(): Promise<Browser> {
  return (kept.browser ??= launch());
}

async function newTab(options: BrowserContextOptions): Promise<Page> {
  const context = await (await sharedBrowser()).newContext(options);
  return context.newPage();
}

/** Starts to note what a test does to a tab. The result undoes it all, or says that it cannot. */
function watch(page: Page): () => Promise<boolean> {
  const context = page.context();
  const initScripts = vi.spyOn(page, 'addInitScript');
  const lasting = [
    ...(['exposeFunction', 'route'] as const).map((name) => vi.spyOn(page, name)),
    ...(['addInitScript', 'grantPermissions', 'newCDPSession', 'route', 'setOffline'] as const).map(
      (name) => vi.spyOn(context, name),
    ),
    vi.spyOn(page.keyboard, 'down'),
  ];
  const visited: URL[] = [];
  context.on('request', (request) => {
    if (request.isNavigationRequest()) visited.push(new URL(request.url()));
  });

  return async () => {
    const added = initScripts.mock.results.map(({ value }) => value);
    const isChanged = lasting.some(({ mock }) => mock.calls.length > 0);
    for (const spy of [initScripts, ...lasting]) spy.mockRestore();
    // A file has no origin by which to clear its storage.
    if (isChanged || page.isClosed() || visited.some(({ origin }) => origin === 'null'))
      return false;
    for (const script of await Promise.all(added)) await script.dispose();
    for (const other of context.pages()) if (other !== page) await other.close();
    await page.goto('about:blank');
    for (const name of ['console', 'dialog', 'pageerror', 'request', 'weberror'])
      for (const source of [page, context]) source.removeAllListeners(name);
    await page.mouse.move(-1, -1);
    await page.mouse.up();
    const session = await context.newCDPSession(page);
    await session.send('Page.resetNavigationHistory');
    for (const origin of new Set(visited.map((url) => url.origin)))
      await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    await session.detach();
    return true;
  };
}

/**
 * A blank tab, alone in its context, until the test ends. Its storage is empty, but for
 * `sessionStorage`, which only a page can clear.
 */
export async function borrowTab(
  options: BrowserContextOptions & { viewport: { width: number; height: number } },
): Promise<Page> {
  const { viewport, colorScheme, reducedMotion, forcedColors, ...device } = options;
  if (Object.keys(device).length > 0) {
    const own = await newTab(options);
    onTestFinished(() => own.context().close());
    return own;
  }
  const waiting = kept.tab;
  delete kept.tab;
  const page = waiting ?? (await newTab({ viewport }));
  const undo = watch(page);
  onTestFinished(async ({ task }) => {
    if (task.result?.state !== 'fail' && !kept.tab && (await undo())) kept.tab = page;
    else await page.context().close();
  });
  await page.setViewportSize(viewport);
  await page.emulateMedia({
    media: null,
    colorScheme: colorScheme ?? 'light',
    reducedMotion: reducedMotion ?? 'no-preference',
    forcedColors: forcedColors ?? 'none',
  });
  return page;
}
