import type { Scene } from '@carom/core';
import type { Browser, Page } from 'playwright';
import { busyTime, CATEGORIES, type Busy, type TraceEvent } from './trace.ts';

const DRAG_RADIUS = 40;
const MOVES_A_TURN = 40;

/** What a frame costs, on average. */
export interface FrameCost extends Busy {
  readonly frames: number;
}

async function open(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1000, height: 1200 } });
  page.on('pageerror', (error) => console.error(error));
  await page.goto(url);
  return page;
}

/** `work` returns how many frames it took. */
async function costOf(
  browser: Browser,
  page: Page,
  work: () => Promise<number>,
): Promise<FrameCost> {
  await browser.startTracing(page, { categories: CATEGORIES });
  const frames = await work();
  const trace: { traceEvents: TraceEvent[] } = JSON.parse(String(await browser.stopTracing()));
  const { scriptMs, threadMs } = busyTime(trace.traceEvents);
  return { frames, scriptMs: scriptMs / frames, threadMs: threadMs / frames };
}

export async function measureDrag(
  browser: Browser,
  url: string,
  moves: number,
): Promise<FrameCost> {
  const page = await open(browser, url);
  await page.evaluate(() => probe.showFigure());
  const handle = await page.locator('[data-handle="balls.0.center"]').boundingBox();
  if (!handle) throw new Error("The ball's handle is not shown");
  const [x, y] = [handle.x + handle.width / 2, handle.y + handle.height / 2];

  // Counts the moves that changed the scene, since idle frames between them would dilute the mean.
  const drag = async (count: number): Promise<number> => {
    const before = await page.evaluate(() => probe.changes);
    for (let move = 1; move <= count; move++) {
      const angle = (2 * Math.PI * move) / MOVES_A_TURN;
      const down = DRAG_RADIUS * (1 - Math.cos(angle));
      await page.mouse.move(x + DRAG_RADIUS * Math.sin(angle), y + down);
    }
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const changes = (await page.evaluate(() => probe.changes)) - before;
    if (changes < count / 2) throw new Error(`Only ${changes} of ${count} moves dragged the ball`);
    return Math.min(changes, count);
  };
  await page.mouse.move(x, y);
  await page.mouse.down();
  await drag(Math.min(moves, MOVES_A_TURN));
  const cost = await costOf(browser, page, () => drag(moves));
  await page.close();
  return cost;
}

export interface PlayCost extends FrameCost {
  readonly framesPerSecond: number;
  /** Seconds of the world to one on the wall. Below 1, the frames did less than their share. */
  readonly pace: number;
}

export async function measurePlay(
  browser: Browser,
  url: string,
  scene: Scene,
  seconds: number,
): Promise<PlayCost> {
  const page = await open(browser, url);
  await page.evaluate((text) => probe.showSimulation(JSON.parse(text)), JSON.stringify(scene));
  await page.waitForFunction((warmUp) => probe.worldSeconds > warmUp, seconds / 4);

  const read = (): Promise<{ frames: number; world: number; wall: number }> =>
    page.evaluate(() => ({
      frames: probe.frames,
      world: probe.worldSeconds,
      wall: performance.now() / 1000,
    }));
  let rates = { framesPerSecond: NaN, pace: NaN };
  const cost = await costOf(browser, page, async () => {
    const start = await read();
    await page.waitForTimeout(1000 * seconds);
    const end = await read();
    const [frames, wall] = [end.frames - start.frames, end.wall - start.wall];
    rates = { framesPerSecond: frames / wall, pace: (end.world - start.world) / wall };
    return frames;
  });
  await page.close();
  return { ...cost, ...rates };
}
