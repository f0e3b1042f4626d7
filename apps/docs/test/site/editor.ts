import { decodeScene, encodeScene, type Scene, type Vec } from '@carom/core';
import type { BrowserContextOptions, FrameLocator, Page } from 'playwright';
import { expect } from 'vitest';
import { seriousFindings } from '../../../../tooling/axe.ts';
import { centerOf, visit } from './visit.ts';

export const SCENE = {
  version: 1,
  title: 'Two balls in a yard',
  view: { x: 0, y: 0, width: 340, height: 200 },
  balls: [
    { center: { x: 50, y: 40 }, radius: 10, velocity: { x: 160, y: 0.1 + 0.2 } },
    { center: { x: 300, y: 30 }, radius: 8, velocity: { x: -20, y: 50 }, mass: 2.5 },
  ],
  obstacles: [
    { kind: 'arc', center: { x: 170, y: 60 }, radius: 30, startDeg: 135, endDeg: 315 },
    { kind: 'circle', center: { x: 263, y: 127 }, radius: 14 },
    { kind: 'segment', start: { x: 20, y: 180 }, end: { x: 320, y: 180 } },
  ],
  gravity: { x: 0, y: 90 },
  restitution: 0.9,
} as const satisfies Scene;

export const near = (x: number, y: number) => ({
  x: expect.closeTo(x, -0.3),
  y: expect.closeTo(y, -0.3),
});

export const handle = (page: Page | FrameLocator, path: string) =>
  page.locator(`[data-handle="${path}"]`);
export const button = (page: Page | FrameLocator, name: string) =>
  page.getByRole('button', { name, exact: true });
export const choose = (page: Page, name: string) =>
  page.getByRole('radio', { name, exact: true }).check();
export const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

export async function edit(
  scene: Scene = SCENE,
  path = 'playground',
  options: BrowserContextOptions = {},
) {
  const page = await visit(`${path}#${encodeScene(scene)}`, options);
  await page.locator('.pg-viewport canvas').first().waitFor();
  return page;
}

/** The scene in the address bar. */
export async function addressed(page: Page): Promise<Scene> {
  return decodeScene(await page.evaluate(() => location.hash));
}

export const expectScene = (page: Page, scene: Scene) =>
  expect.poll(() => addressed(page)).toEqual(scene);

/** From the scene's units to the page's pixels, as told by the ends of the floor in `SCENE`. */
export async function ruler(page: Page): Promise<(x: number, y: number) => Vec> {
  const start = await centerOf(handle(page, 'obstacles.2.start'));
  const end = await centerOf(handle(page, 'obstacles.2.end'));
  const scale = (end.x - start.x) / 300;
  return (x, y) => ({ x: start.x + (x - 20) * scale, y: start.y + (y - 180) * scale });
}

export async function drag(page: Page, from: Vec, to: Vec, beforeRelease?: () => Promise<void>) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await beforeRelease?.();
  await page.mouse.up();
}

export async function expectAccessible(page: Page) {
  expect(await seriousFindings(page)).toEqual([]);
}
