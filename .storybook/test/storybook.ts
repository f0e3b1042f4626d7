// One tab of the built Storybook that a file's tests share.
import type { Page } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { sharedBrowser } from '../../tooling/tab.ts';

export const { url, entries } = inject('storybook');
export const idsOf = (type: 'story' | 'docs') =>
  entries.filter((entry) => entry.type === type).map(({ id }) => id);

interface Finish {
  status: string;
  reporters: {
    type: string;
    result: { violations?: { id: string; nodes: { html: string }[] }[] };
  }[];
}

declare const __STORYBOOK_ADDONS_CHANNEL__: {
  emit(event: string, detail: object): void;
  on(event: string, listener: (detail: Finish & { storyId?: string }) => void): void;
};

export let page: Page;
const problems: string[] = [];
let isBare = false;

export const preview = () => (isBare ? page : page.frameLocator('#storybook-preview-iframe'));

/** Drags with the browser's own mouse. A story's `play` runs only where it finds this. */
async function dragWithMouse(selector: string, dx: number, dy: number) {
  const handle = preview().locator(selector);
  await handle.hover();
  const box = await handle.boundingBox();
  if (!box) throw new Error(`${selector} is not visible`);
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 4 });
  await page.mouse.up();
}

/** With `playing`, each story runs its `play` and then the accessibility addon's check. */
export function openStorybook({ playing }: { playing: boolean }) {
  beforeAll(async () => {
    const browser = await sharedBrowser();
    page = await browser.newPage({ viewport: { width: 1000, height: 1300 } });
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => problems.push(String(error)));
    page.on('console', (message) => {
      if (message.type() === 'error') problems.push(message.text().slice(0, 1000));
    });
    if (playing) await page.exposeFunction('dragWithMouse', dragWithMouse);
    const id = idsOf('story').at(-1);
    // Storybook's own panels render again at every event, so only those that a test reads are open.
    isBare = playing;
    await page.goto(
      isBare
        ? `${url}iframe.html?id=${id}`
        : `${url}?path=/story/${id}&nav=false&globals=a11y.manual:!true`,
    );
    await preview().locator('.carom canvas').first().waitFor();
  });
  afterEach(() => expect(problems.splice(0)).toEqual([]));
  afterAll(() => page.close());
}

/** Asks for a page as a link inside a story does. */
export function select(storyId: string) {
  return preview()
    .locator('html')
    .evaluate(
      (_, id) => __STORYBOOK_ADDONS_CHANNEL__.emit('selectStory', { storyId: id }),
      storyId,
    );
}

/** Goes to a story, or starts it again, and gives how it ended. A failed `play` is on the console. */
export function show(storyId: string): Promise<Finish> {
  const address = new URL(page.url()).searchParams;
  const isShown = address.get('id') === storyId || address.get('path') === `/story/${storyId}`;
  const event = isShown ? 'forceRemount' : isBare ? 'setCurrentStory' : 'selectStory';
  return preview()
    .locator('html')
    .evaluate(
      (_, [name = '', id]) =>
        new Promise<Finish>((done) => {
          const channel = __STORYBOOK_ADDONS_CHANNEL__;
          channel.on('storyFinished', (finish) => finish.storyId === id && done(finish));
          channel.emit(name, { storyId: id, viewMode: 'story' });
        }),
      [event, storyId],
    );
}

/** The text of the example file that the current story shows, if it shows one. */
export function fixedSource(): Promise<string | undefined> {
  return preview()
    .locator('html')
    .evaluate(
      () =>
        Reflect.get(window, '__STORYBOOK_PREVIEW__').currentRender.story.parameters.docs.source
          .code,
    );
}
