import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium, type Page } from 'playwright';
import { expect, onTestFinished, test } from 'vitest';
import { browserLaunchOptions } from '../../../../tooling/browser.ts';
import { SOLUTIONS } from '../../src/write-your-own/solutions.ts';
import { STAGES } from '../../src/write-your-own/stages.ts';
import { WORDS } from '../../src/write-your-own/words.ts';
import { awake, site, visit } from './visit.ts';

const PAGE = 'write-your-own.html';
const editor = (page: Page) => page.locator('.cm-content:visible');
const status = (page: Page) => page.locator('.workshop-bar output').textContent();

async function submit(page: Page, code: string) {
  await editor(page).fill(code);
  await editor(page).press('Control+Enter');
}

test('a reader fails, reads the hint, passes all three stages, and finds the work again', async () => {
  const page = await awake(await visit(PAGE));
  await page.getByRole('button', { name: 'Check my code' }).click();
  await page.getByText('Simplest failing case: Head on').waitFor();
  expect(await page.locator('.workshop-hint').textContent()).toContain('two radii');
  await page.getByRole('button', { name: /Off centre/ }).click();
  await page.getByText('Simplest failing case: Off centre').waitFor();

  for (const stage of STAGES) {
    await submit(page, SOLUTIONS[stage]);
    await expect.poll(() => status(page)).toMatch(/^All \d+ cases pass/);
    if (stage !== 'arc') await page.getByRole('button', { name: /^Next/ }).click();
  }
  await page.reload();
  await expect.poll(() => editor(page).textContent()).toContain('moveBack');
  expect(await page.locator('.workshop-stages [data-passed=true]').count()).toBe(3);

  const ticks = () => page.locator('.workshop-stages [data-passed=true]').count();
  await submit(page, 'function sweepCircle() { return null; }');
  await expect.poll(ticks).toBe(0);
  await editor(page).fill(`// Mended.\n${SOLUTIONS.circle}`);
  await page.getByRole('button', { name: 'Check my code' }).dblclick();
  await expect.poll(ticks).toBe(3);

  await page.getByRole('button', { name: 'Start again' }).dblclick();
  await expect.poll(() => editor(page).textContent()).not.toContain('moveBack');
  await page.goto(`${site.url}zh/${PAGE}`);
  await page.getByRole('button', { name: WORDS.zh?.bringBack }).click();
  await expect.poll(() => editor(page).textContent()).toContain('moveBack');
  expect(await ticks()).toBe(3);
});

test('two tabs show the same code, and a check in one keeps what the other wrote', async () => {
  const first = await awake(await visit(PAGE));
  await editor(first).fill('// older');
  const second = await first.context().newPage();
  await second.goto(site.url + PAGE);
  await editor(await awake(second)).fill(SOLUTIONS.circle);
  await expect.poll(() => editor(first).textContent()).toContain('moveBack');
  await first.getByRole('button', { name: 'Check my code' }).click();
  await expect.poll(() => status(second)).toBe('This code passed its last check.');
  expect(await editor(second).textContent()).toContain('moveBack');

  await submit(first, 'function sweepCircle() { for (;;); }');
  await first.getByRole('button', { name: 'Stop' }).click();
  await expect.poll(() => first.frames().length).toBe(1);
});

test('an endless loop, a syntax error and a wrong return are each named, as text', async () => {
  const page = await awake(await visit(PAGE));
  const shown = () => page.locator('.workshop').textContent();
  await submit(page, 'function sweepCircle() { for (;;); }');
  await expect.poll(shown).toContain('gave no answer to this case');
  await expect.poll(() => page.workers().length + page.frames().length).toBe(1);

  await submit(page, 'function sweepCircle() {\nreturn 1 +;\n}');
  await expect.poll(shown).toContain('Syntax error');
  await page.getByRole('button', { name: 'Circle, line 2' }).click();
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe('return 1 +;');

  await submit(page, 'function sweepCircle() { return "<b>hit</b>"; }');
  await expect
    .poll(shown)
    .toContain('Your code returned "<b>hit</b>". It must return a plain number');
});

test('with storage blocked the grader works, and says that the draft is not kept', async () => {
  const page = await visit('logo.svg');
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  await page.goto(site.url + PAGE);
  await submit(await awake(page), SOLUTIONS.circle);
  await expect.poll(() => status(page)).toMatch(/^All \d+ cases pass/);
  expect(await page.locator('.workshop').textContent()).toContain('will not store your draft');
});

test('the reader’s code reaches no server, page or storage', async () => {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url ?? '');
    response
      .writeHead(200, { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' })
      .end();
  });
  server.on('upgrade', (request, socket) => {
    asked.push(request.url ?? '');
    socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('The server has no port');
  const host = `127.0.0.1:${address.port}`;
  // A browser of its own: `visit` would block these requests itself, and so prove nothing.
  const browser = await chromium.launch(browserLaunchOptions());
  onTestFinished(async () => {
    await browser.close();
    server.closeAllConnections();
    server.close();
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(site.url + PAGE);
  await awake(page);

  const attempts = `{
    fetch: () => fetch('http://${host}/fetch'),
    import: () => import('http://${host}/import'),
    importScripts: () => importScripts('http://${host}/importScripts'),
    xhr: () => { const xhr = new XMLHttpRequest(); xhr.open('GET', 'http://${host}/xhr', false); xhr.send(); },
    socket: () => new Promise((_, no) => { new WebSocket('ws://${host}/socket').onerror = no; }),
    events: () => new Promise((_, no) => { new EventSource('http://${host}/events').onerror = no; }),
    indexedDB: () => indexedDB.open('test'),
    caches: () => caches.open('test'),
  }`;
  const tryAll = `Promise.all(Object.entries(${attempts}).map(([name, attempt]) =>
    Promise.resolve().then(attempt).then(() => name, () => null))).then((names) => names.filter(Boolean))`;

  // A real check ends before a promise can settle. So hold one open, and wait in the same worker.
  await page.evaluate(() => {
    HTMLIFrameElement.prototype.remove = () => undefined;
  });
  await submit(
    page,
    `globalThis.allowed = ${tryAll};
    function sweepCircle() { return [origin, typeof document, typeof parent, typeof localStorage]; }`,
  );
  await expect
    .poll(() => page.locator('.workshop').textContent())
    .toContain('["null","undefined","undefined","undefined"]');
  await expect.poll(() => page.workers().length).toBe(1);
  expect(await page.workers()[0]?.evaluate('allowed')).toEqual([]);
  expect(asked).toEqual([]);

  // The same attempts from an ordinary worker do arrive, so the silence above is the sandbox's doing.
  await page.evaluate((code) => {
    Object.assign(window, { control: new Worker(URL.createObjectURL(new Blob([code]))) });
  }, tryAll);
  await expect
    .poll(() => new Set(asked))
    .toEqual(new Set(['/fetch', '/import', '/importScripts', '/xhr', '/socket', '/events']));
});
