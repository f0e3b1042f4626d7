import type { Page } from 'playwright';

interface Point {
  readonly x: number;
  readonly y: number;
}

const SECONDS_APART = 0.008;

/** A finger's stroke through some points. It is as quick on a busy machine, and ends in a flick. */
export async function flick(page: Page, points: readonly Point[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [index, point] of [...points, undefined].entries()) {
    await session.send('Input.dispatchTouchEvent', {
      type: index === 0 ? 'touchStart' : point ? 'touchMove' : 'touchEnd',
      touchPoints: point ? [point] : [],
      timestamp: start + index * SECONDS_APART,
    });
  }
}
