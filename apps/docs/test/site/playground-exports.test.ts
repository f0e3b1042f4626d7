import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createWorld, encodeScene, type Impact } from '@carom/core';
import { sceneToSvg } from '@carom/react';
import type { FrameLocator, Page } from 'playwright';
import { build } from 'vite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { resolveToSource } from '../../../../tooling/source-condition.ts';
import { SITE_DIR } from '../../config/paths.ts';
import { box, button, choose, edit, expectAccessible, expectScene } from './editor.ts';
import { handle, SCENE } from './editor.ts';
import { hostPage } from './host-page.ts';

const title = `=1+1, "Ann's" </script></title><!-- <b>&amp; \${x} \\ $& 碰撞`;
const wall = (x: number) => ({ kind: 'segment', start: { x, y: 10 }, end: { x, y: 180 } }) as const;
const scene = { ...SCENE, title, obstacles: [...SCENE.obstacles, wall(10), wall(330)] };

async function exporting(path = 'playground', set?: (page: Page) => Promise<void>) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await edit(scene, path, { permissions });
  await set?.(page);
  await button(page, 'Export').click();
  return page;
}

async function copied(page: Page, format: string) {
  await page.bringToFront();
  await page.getByRole('dialog').getByRole('radio', { name: format }).check();
  await button(page, 'Copy').click();
  await page.getByText('Copied.').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const folder = await mkdtemp(join(tmpdir(), 'carom-export-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** The text of a script that renders the default export of some TSX. */
async function bundled(code: string) {
  const [entry, figure] = [join(SITE_DIR, 'entry.tsx'), join(SITE_DIR, 'Figure.tsx')];
  const files = {
    [figure]: code,
    [entry]: `import { createRoot } from 'react-dom/client';
      import Figure from ${JSON.stringify(figure)};
      const element = Figure();
      window.given = element.props.defaultValue;
      createRoot(document.querySelector('main')).render(element);`,
  };
  const result = await build({
    ...resolveToSource,
    configFile: false,
    root: SITE_DIR,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"development"' },
    plugins: [
      { name: 'files', resolveId: (id) => (id in files ? id : null), load: (id) => files[id] },
    ],
    build: { write: false, minify: false, lib: { entry, formats: ['iife'], name: 'app' } },
  });
  const [built] = [result].flat();
  if (!built || !('output' in built)) throw new Error('The build gave no script');
  return built.output[0].code;
}

describe.each([
  {
    path: 'playground?show=bounce',
    tag: 'carom-swept-balls',
    part: 'Bounce',
    set: (page: Page) => page.locator('.pg-viewport [type=range]').fill('0.25'),
    seen: (within: Page | FrameLocator) => within.locator('[type=range]').inputValue(),
    wanted: '0.25',
  },
  {
    path: 'playground?mode=simulation&show=trails',
    tag: 'carom-simulation',
    part: 'Trails',
    set: async (page: Page) => {
      await page.getByLabel('Speed').selectOption('0.5');
      await page.getByLabel('Test only once a frame').check();
    },
    seen: async (within: Page | FrameLocator) => [
      await within.getByLabel('Speed').inputValue(),
      await within.getByLabel('Test only once a frame').isChecked(),
    ],
    wanted: ['0.5', true],
  },
])('from $path', ({ path, tag, part, set, seen, wanted }) => {
  async function expectFigure(within: Page | FrameLocator) {
    await handle(within, 'balls.1.center').waitFor();
    expect(await within.getByText(title, { exact: true }).count()).toBe(1);
    expect(await within.getByLabel(part, { exact: true }).isChecked()).toBe(true);
    expect(await seen(within)).toEqual(wanted);
    expect(await handle(within, 'obstacles.1.center').count()).toBe(0);
  }
  async function expectElement(within: Page | FrameLocator) {
    await expectFigure(within);
    expect(await within.locator(tag).evaluate((each) => Reflect.get(each, 'scene'))).toEqual(scene);
  }

  test('the link, the snippets and the offline page show the same scene, as chosen', async () => {
    const page = await exporting(path, set);
    await choose(page, 'Balls');

    const linked = await page.context().newPage();
    await linked.goto(await copied(page, 'Link'));
    expect(await box(linked, 'Title').inputValue()).toBe(title);
    expect(await linked.getByLabel(part, { exact: true }).isChecked()).toBe(true);
    expect(await seen(linked)).toEqual(wanted);
    await expectScene(linked, scene);

    const framed = await hostPage(page, await copied(page, 'Iframe'));
    await expectElement(framed.page.frameLocator('iframe'));
    const iframe = framed.page.locator('iframe');
    expect(await iframe.getAttribute('title')).toBe(title);
    await expect
      .poll(async () => (await framed.lastHeard('carom-height'))?.height)
      .toBeLessThanOrEqual(Number(await iframe.getAttribute('height')));

    await expectElement((await hostPage(page, await copied(page, 'Script'))).page);

    const code = await copied(page, 'React');
    expect(code).not.toContain('</script>');
    const app = (await hostPage(page, '<main></main>')).page;
    await app.addScriptTag({ content: await bundled(code) });
    await expectFigure(app);
    expect(await app.evaluate('given')).toEqual(scene);

    const file = await saved(page, 'Offline page');
    const offline = await page.context().browser()?.newPage({ offline: true });
    if (!offline) throw new Error('There is no browser');
    onTestFinished(() => offline.close());
    const requests: string[] = [];
    offline.on('request', (request) => requests.push(request.url()));
    await offline.goto(pathToFileURL(file).href);
    await expectElement(offline);
    expect(await offline.title()).toBe(title);
    expect(requests).toHaveLength(1);

    const link = await copied(page, 'Link');
    const texts = [await copied(page, 'Iframe'), await copied(page, 'Script'), code];
    for (const text of [...texts, await readFile(file, 'utf8')]) {
      await linked.goto(link.replace(/\?.*/, `#${encodeScene(SCENE)}`));
      const given = { name: 'export.txt', mimeType: 'text/plain', buffer: Buffer.from(text) };
      await linked.locator('[type=file]').setInputFiles(given);
      await expect.poll(() => linked.url().replace(/^[^?]*/, '')).toBe(link.replace(/^[^?]*/, ''));
    }
  });
});

test('the JSON, the SVG, the PNG and the CSV are of the same scene', async () => {
  const page = await exporting();
  await expectAccessible(page);
  expect(JSON.parse(await copied(page, 'JSON'))).toEqual(scene);
  expect(JSON.parse(await readFile(await saved(page, 'Scene JSON'), 'utf8'))).toEqual(scene);

  const svg = await readFile(await saved(page, 'SVG'), 'utf8');
  expect(svg).toBe(sceneToSvg(scene));
  const png = await readFile(await saved(page, 'PNG'), 'base64');
  const seen = await page.evaluate(
    async (files) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${files.png}` });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context?.drawImage(image, 0, 0);
      const scale = image.width / 340;
      const at = (x: number, y: number) =>
        context?.getImageData(x * scale, y * scale, 1, 1).data.join();
      const parsed = new DOMParser().parseFromString(files.svg, 'image/svg+xml');
      const colors = { ball: at(50, 40), floor: at(100, 180), paper: at(20, 120) };
      return { title: parsed.querySelector('title')?.textContent, ...colors };
    },
    { png, svg },
  );
  expect(seen).toEqual({
    title,
    ball: '213,94,0,255',
    floor: '0,114,178,255',
    paper: '255,255,255,255',
  });

  const seconds = box(page, 'Seconds to simulate for the CSV');
  await seconds.fill('-1');
  await button(page, 'Impacts CSV').click();
  expect(await page.getByRole('alert').textContent()).toContain('“-1”');
  await seconds.fill('4');
  const csv = await readFile(await saved(page, 'Impacts CSV'), 'utf8');
  const impacts: Impact[] = [];
  createWorld(scene, { onImpact: (impact) => impacts.push(impact) }).advance(4);
  const rows = csv.trim().split('\r\n').slice(1);
  expect(rows.length).toBeGreaterThan(2);
  expect(rows.map((row) => row.split(',').slice(0, 9))).toEqual(
    impacts.map(({ time, ball, other, point, normal, impulse }) =>
      [time, ball, other.kind, other.index, point.x, point.y, normal.x, normal.y, impulse].map(
        String,
      ),
    ),
  );
  expect(rows[0]).toContain(`,"'=1+1, ""Ann's"" </script>`);
});
