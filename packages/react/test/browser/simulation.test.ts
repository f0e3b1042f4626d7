import { createWorld, type Scene } from '@carom/core';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright';
import { expect, inject, test } from 'vitest';
import { GALTON_BOARD_SCENE } from '../../src/simulation/scenes/galton-board.ts';
import { NEWTONS_CRADLE_SCENE as CRADLE } from '../../src/simulation/scenes/newtons-cradle.ts';
import { ball, box, times, walls } from '../../src/simulation/scenes/parts.ts';
import {
  boxOf,
  countPixels,
  drag,
  expectAt,
  frames,
  handle,
  heard,
  isIdle,
  mount,
  placeOf,
  pull,
  render,
  ROOT,
  status,
  takeComplaints,
  visit,
} from './harness/visit.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const timeline = (page: Page) => page.getByRole('slider', { name: 'Timeline' });
const time = async (page: Page) => Number(await timeline(page).inputValue());
const expectStatus = (page: Page, text: string | RegExp) =>
  expect.poll(() => status(page)).toMatch(text);
const expectToRun = async (page: Page) => {
  const from = await time(page);
  await expect.poll(() => time(page)).toBeGreaterThan(from + 0.1);
};
async function seek(page: Page, seconds: number) {
  await timeline(page).fill(String(seconds));
  await expectStatus(page, `Paused at ${seconds.toFixed(2)} s.`);
}

const CROWD: Scene = {
  version: 1,
  view: { x: 0, y: 0, width: 500, height: 400 },
  balls: times(2000, (index) =>
    ball([5 + 10 * (index % 50), 5 + 10 * Math.floor(index / 50)], 3, [
      30 * Math.cos(index),
      30 * Math.sin(index),
    ]),
  ),
  obstacles: box(0, 0, 500, 400),
};

test('it waits, plays, pauses, rewinds and resets, and none of that edits the scene', async () => {
  const page = await mount('Simulation');
  const start = await placeOf(page, 'balls.0.center');
  await expect.poll(() => isIdle(page)).toBe(true);
  await press(page, 'Play');
  await expectToRun(page);
  expect(await page.locator('[data-handle]').count()).toBe(0);
  await press(page, 'Pause');
  await expectStatus(page, /^Paused at/);
  await expect.poll(() => isIdle(page)).toBe(true);

  await seek(page, 2);
  const then = await placeOf(page, 'balls.0.center');
  await seek(page, 7);
  await seek(page, 2);
  await expectAt(page, 'balls.0.center', then);
  await page.keyboard.press('ArrowLeft');
  await expectStatus(page, 'Paused at 1.90 s.');
  await press(page, 'Reset');
  await expectAt(page, 'balls.0.center', start);
  expect((await heard(page)).changes).toEqual([]);
});

test('2,000 balls run in one Konva shape, with no render for a frame', async () => {
  const page = await mount('Simulation', {
    defaultValue: CROWD,
    autoPlay: true,
    show: { plots: true, trails: true },
  });
  await expectToRun(page);
  const commits = async () => Number(await page.locator('body').getAttribute('data-commits'));
  const picture = () =>
    page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const [before, drawn] = [await commits(), await picture()];
  await frames(page, 30);
  // A busy machine may have to say, once or twice, that it is slow or has caught up.
  expect((await commits()) - before).toBeLessThan(10);
  expect(await picture()).not.toBe(drawn);
  expect(await countPixels(page, '#009e73')).toBeGreaterThan(20_000);
  expect(await page.evaluate(() => carom.Konva.stages[0]?.find('Shape').length)).toBeLessThan(6);
});

test('any ball of a crowd can be dragged, or picked by its number', async () => {
  const page = await mount('Simulation', { defaultValue: CROWD });
  expect(await page.locator('[data-handle^=balls]').count()).toBeLessThan(5);
  const { x, y, width, height } = await boxOf(page, '.carom-frame');
  await page.mouse.move(x + width / 2 + (5 * height) / 400, y + height / 2 + (5 * height) / 400);
  await drag(page, 'balls.1025.center', 22, 0);
  expect((await heard(page)).commits[0]?.balls[1025]?.center.x).toBeCloseTo(275, 0);
  await page.getByLabel('Edit ball').fill('2000');
  await handle(page, 'balls.1999.center').press('ArrowLeft');
  expect((await heard(page)).commits[1]?.balls[1999]?.center.x).toBeLessThan(495);
});

test('among packed balls each has a handle, and a press takes the ball under it', async () => {
  const page = await mount('Simulation', { defaultValue: GALTON_BOARD_SCENE });
  const { balls, view = { x: 0, y: 0, width: 1, height: 1 } } = GALTON_BOARD_SCENE;
  expect(await page.locator('[data-handle^=balls][data-handle$=center]').count()).toBe(
    balls.length,
  );
  const frame = await boxOf(page, '.carom-frame');
  const scale = frame.height / view.height;
  for (const index of [44, 20, 37, 9]) {
    const { x, y } = balls[index]?.center ?? { x: NaN, y: NaN };
    await page.mouse.click(frame.x + frame.width / 2 + x * scale, frame.y + (y - view.y) * scale);
    expect(await page.locator(':focus').getAttribute('data-handle')).toBe(`balls.${index}.center`);
  }
  await page.getByRole('button', { name: 'Skip to the controls' }).press('Enter');
  expect(await page.locator(':focus').textContent()).toBe('Play');
});

test('an edit in mid-run starts from that moment, and can be cancelled or undone', async () => {
  const page = await mount('OwnedSimulation', { start: CRADLE });
  const start = await placeOf(page, 'balls.4.center');
  await seek(page, 0.8);
  const from = await pull(page, 'balls.4.center', 0, 30);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expectStatus(page, 'Paused at 0.80 s.');
  await expectAt(page, 'balls.4.center', from);

  await drag(page, 'balls.4.center', 0, 30);
  await expectAt(page, 'balls.4.center', { x: from.x, y: from.y + 30 });
  expect(await time(page)).toBe(0);
  await press(page, 'Undo my edits');
  await expectAt(page, 'balls.4.center', start);
});

test('a velocity, a radius and a wall are edited by keyboard, and the run obeys', async () => {
  const page = await mount('Simulation', { defaultValue: CRADLE });
  await handle(page, 'balls.0.velocity').press('Enter');
  await page.keyboard.type('-32\n');
  await handle(page, 'obstacles.0.start').press('ArrowUp');
  await press(page, 'Next impact');
  await expectStatus(page, 'Impact at 0.5000 s: ball 1 meets wall 1.');
  await handle(page, 'balls.1.center').focus();
  await handle(page, 'balls.1.radius').press('Enter');
  await page.keyboard.type('0\n');
  const { commits } = await heard(page);
  expect(commits.at(-1)?.balls[1]?.radius).toBeGreaterThan(0);
  expect(commits.at(-1)?.balls[1]?.radius).toBeLessThan(1);
  expect(commits.at(-1)?.obstacles[0]).not.toEqual(CRADLE.obstacles[0]);
});

test('the ball in hand is still in hand after the run has moved', async () => {
  const page = await mount('Simulation', { defaultValue: CRADLE });
  await handle(page, 'balls.2.center').focus();
  await press(page, 'Play');
  await expect.poll(() => handle(page, 'balls.2.center').count()).toBe(0);
  await press(page, 'Pause');
  await handle(page, 'balls.2.center').waitFor();
  expect(await handle(page, 'balls.2.radius').count()).toBe(1);
});

test('an equal scene keeps the run, and another starts anew', async () => {
  const page = await mount('Simulation', { value: CRADLE });
  await seek(page, 3);
  await render(page, 'Simulation', { value: { ...CRADLE, title: '<b>Cradle</b>' } });
  await page.getByText('<b>Cradle</b>').waitFor();
  expect(await time(page)).toBe(3);
  await render(page, 'Simulation', { value: { ...CRADLE, restitution: 0.5 } });
  expect(await time(page)).toBe(0);
});

test('it sleeps off-screen and in a hidden tab, and leaves nothing when unmounted', async () => {
  const page = await mount(
    'Simulation',
    { autoPlay: true },
    { body: `${ROOT}<div style="height:4000px"></div>` },
  );
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await expectToRun(page);
  await page.evaluate(() => scrollTo(0, 3000));
  await expect.poll(() => isIdle(page)).toBe(true);
  await page.evaluate(() => scrollTo(0, 0));
  await expectToRun(page);
  await hide(true);
  await expect.poll(() => isIdle(page)).toBe(true);
  await hide(false);
  await expectToRun(page);
  await page.evaluate(() => carom.unmount());
  await expect.poll(() => isIdle(page)).toBe(true);
  expect(await page.evaluate(() => carom.Konva.stages.length)).toBe(0);
});

test('under reduced motion it waits to be started', async () => {
  const page = await mount('Simulation', { autoPlay: true }, { reducedMotion: 'reduce' });
  await frames(page, 10);
  expect(await time(page)).toBe(0);
  await press(page, 'Play');
  await expectToRun(page);
});

test('asked for too much, it says so and still answers', async () => {
  const page = await mount('Simulation', {
    defaultValue: CROWD,
    defaultSpeed: 1000,
    autoPlay: true,
  });
  await expectStatus(page, 'cannot keep up');
  await press(page, 'Pause');
  await expectStatus(page, /^Paused at/);
});

test('a jam stops the run and says why', async () => {
  const obstacles = [...walls([-5, -50], [-5, 50]), ...walls([5, -50], [5, 50])];
  const defaultValue = { version: 1, balls: [ball([0, 0], 5, [10, 0])], obstacles };
  const page = await mount('Simulation', { defaultValue, autoPlay: true });
  await expectStatus(page, 'ball 1 is wedged or crushed');
  await drag(page, 'balls.0.center', 80, 0);
  await expectStatus(page, /^Ready/);
});

test('an onImpact that throws is reported, and the step is still made', async () => {
  const page = await mount('FailingSimulation');
  await press(page, 'Next impact');
  await expectStatus(page, /^Impact at/);
  await expect.poll(takeComplaints).toEqual(['Error: from onImpact']);
});

test('bad input is shown in the figure, which recovers', async () => {
  const page = await visit();
  for (const [props, message] of [
    [{ value: { ...CRADLE, balls: [ball([0, 0], 0)] } }, /balls\.0\.radius .* 0$/],
    [{ value: { version: 1 } }, /balls/],
    [{ speed: -1 }, /speed must be .* -1$/],
    [{ naive: true, frameRate: 'fast' }, /frameRate must be .* "fast"$/],
    [{ plots: ['heat'], show: { plots: true } }, /plots\.0 must be one of .* "heat"$/],
  ] as const) {
    await render(page, 'Simulation', props);
    await expect.poll(() => page.getByRole('alert').textContent()).toMatch(message);
  }
  await render(page, 'Simulation', {});
  await press(page, 'Play');
  await expectToRun(page);
});

test('on paper it is the present moment, as SVG', async () => {
  const page = await mount('Simulation', { defaultValue: CRADLE });
  await seek(page, 0.8);
  await page.emulateMedia({ media: 'print' });
  const last = await boxOf(page, 'svg.carom-layer path[fill="var(--_ink)"][fill-opacity="0.22"]');
  const frame = await boxOf(page, '.carom-frame');
  const world = createWorld(CRADLE);
  world.advance(0.8);
  expect(((last.x + last.width / 2 - frame.x) / frame.width) * 400).toBeCloseTo(
    world.ball(4).center.x,
    0,
  );
});

test.each([
  [{ show: { plots: true, velocities: true } }, 900, 3],
  [
    {
      locale: 'zh',
      defaultNaive: true,
      defaultValue: {
        version: 1,
        balls: [ball([0, 0], 0.01, [1, 0])],
        obstacles: box(-1, -1, 1, 1),
      },
    },
    360,
    1,
  ],
])(
  'a server draws SVG, which hydrates with no warning and no shift: %#',
  async (props, width, count) => {
    const server: typeof import('./harness/server.tsx') = await import(
      pathToFileURL(join(inject('bundles'), 'server.mjs')).href
    );
    const body = `<div id="root">${server.renderOnServer('Simulation', props)}</div>`;
    const page = await visit({ body, viewport: { width, height: 800 } });
    expect(await status(page)).toMatch(/^(Ready|已就绪)/);
    const discs = page.locator('svg.carom-layer path[d*=A]:not([stroke="var(--_obstacle)"])');
    expect(await discs.count()).toBe(count);
    const disc = (await discs.first().boundingBox()) ?? { x: NaN, y: NaN, width: NaN, height: NaN };
    expect(disc.width).toBeLessThan(50);
    const before = await boxOf(page, '.carom');
    await page.evaluate((given) => carom.hydrate('Simulation', given), props);
    await expectAt(page, 'balls.0.center', {
      x: disc.x + disc.width / 2,
      y: disc.y + disc.height / 2,
    });
    expect(await boxOf(page, '.carom')).toEqual(before);
  },
);
