import type { Scene } from '@carom/core';
import type { Locator, Page } from 'playwright';
import { expect } from 'vitest';

export type Figure = HTMLElement & { scene: unknown };

declare global {
  var changes: Scene[];
  /** The element whose id is `figure`. */
  var figure: Figure;
}

export const TAGS = ['carom-swept-balls', 'carom-ball-arc', 'carom-simulation'] as const;

/** It hits at t = 0.5. */
export const PEG: Scene = {
  version: 1,
  view: { x: 0, y: 0, width: 200, height: 100 },
  balls: [{ center: { x: 40, y: 50 }, radius: 10, velocity: { x: 100, y: 0 } }],
  obstacles: [{ kind: 'circle', center: { x: 120, y: 50 }, radius: 20 }],
};

/** An element that shows PEG. */
export const peg = (attributes = '', tag: string = 'carom-swept-balls') =>
  `<${tag} id="figure" scene='${JSON.stringify(PEG)}' ${attributes}></${tag}>`;

type Scope = Pick<Page, 'locator' | 'getByRole'>;

export const ball = (scope: Scope) => scope.locator('[data-handle="balls.0.center"]');
export const expectStatus = (scope: Scope, text: string | RegExp) =>
  expect.poll(() => scope.getByRole('status').textContent()).toMatch(text);
export const expectAlert = (scope: Scope, text: string | RegExp) =>
  expect.poll(() => scope.getByRole('alert').textContent()).toMatch(text);
export const sceneOf = (page: Page) => page.evaluate(() => figure.scene as Scene | null);
export const changesOf = (page: Page) => page.evaluate(() => changes);
export const setAttribute = (page: Page, name: string, text: string) =>
  page.evaluate(([key, value]) => figure.setAttribute(key, value), [name, text] as const);

export function frames(page: Page, count = 4) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

export async function boxOf(target: Locator) {
  await target.waitFor();
  await frames(target.page());
  const box = await target.boundingBox();
  if (!box) throw new Error('It is not visible');
  return { ...box, middle: { x: box.x + box.width / 2, y: box.y + box.height / 2 } };
}

/** Drags a handle, and requires it to stay under the pointer. */
export async function expectToDrag(handle: Locator, dx = 24, dy = 12) {
  const { mouse } = handle.page();
  const { x, y } = (await boxOf(handle)).middle;
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + dx, y + dy, { steps: 3 });
  await mouse.up();
  const { middle } = await boxOf(handle);
  expect(Math.hypot(middle.x - x - dx, middle.y - y - dy)).toBeLessThan(1);
}

/** The first canvas in the scope, as a PNG address, once it has been drawn on. */
export async function pictureOf(scope: Scope) {
  const canvas = scope.locator('canvas').first();
  const read = () =>
    canvas.evaluate((drawn: HTMLCanvasElement) => {
      const blank = drawn.cloneNode() as HTMLCanvasElement;
      return drawn.toDataURL() === blank.toDataURL() ? '' : drawn.toDataURL();
    });
  await expect.poll(read).not.toBe('');
  await frames(canvas.page());
  return read();
}
