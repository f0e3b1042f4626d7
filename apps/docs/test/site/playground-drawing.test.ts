import { outlineGeometry, parsePath, vec, type Vec } from '@carom/core';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { flick } from '../../../../tooling/finger.ts';
import { addressed, box, button, drag, edit, expectAccessible, expectScene } from './editor.ts';
import { handle, near, ruler, SCENE } from './editor.ts';
import { centerOf } from './visit.ts';

const lastOutline = (page: Page) =>
  expect.poll(async () => (await addressed(page)).outlines?.at(-1));
const click = (page: Page, { x, y }: Vec) => page.mouse.click(x, y);
const pathIn = async (page: Page) => {
  const outline = (await addressed(page)).outlines?.at(-1);
  return outline?.kind === 'path' ? parsePath(outline.d) : [];
};

test('the pen draws a polygon, whose corners are dragged, added and removed, and which turns and scales', async () => {
  const page = await edit();
  const at = await ruler(page);
  await button(page, 'Pen').click();
  for (const point of [at(40, 90), at(140, 90), at(10, 10)]) await click(page, point);
  await page.keyboard.press('Backspace');
  for (const point of [at(140, 150), at(40, 90)]) await click(page, point);
  await lastOutline(page).toEqual({
    kind: 'polygon',
    points: [near(40, 90), near(140, 90), near(140, 150)],
  });

  await drag(page, at(90, 120), at(40, 150));
  await drag(page, at(140, 90), at(120, 90));
  const corners = [near(40, 90), near(120, 90), near(140, 150), near(40, 150)];
  await lastOutline(page).toMatchObject({ points: corners });
  await page.keyboard.press('+');
  await lastOutline(page).toMatchObject({ points: corners.toSpliced(2, 0, near(130, 120)) });
  await page.keyboard.press('Delete');
  await lastOutline(page).toMatchObject({ points: corners });
  await expectAccessible(page);

  await drag(page, await centerOf(handle(page, 'selection.turn')), at(85, 190));
  await lastOutline(page).toMatchObject({
    points: [near(115, 75), near(115, 155), near(55, 175), near(55, 75)],
  });
  await button(page, 'Undo').click();
  const size = await centerOf(handle(page, 'selection.size'));
  await drag(page, size, vec.lerp(size, at(85, 120), 0.5));
  await lastOutline(page).toMatchObject({
    points: [near(62.5, 105), near(102.5, 105), near(112.5, 135), near(62.5, 135)],
  });
});

test('a track is stretched, has one name everywhere, and keeps its handles off the buttons', async () => {
  const points = [
    { x: 40, y: 20 },
    { x: 600, y: 100 },
    { x: 200, y: 300 },
  ];
  const page = await edit({ ...SCENE, yUp: true, outlines: [{ kind: 'polygon', points }] });
  await page.getByLabel('Selected').selectOption({ label: 'Polygon 1' });
  const names = ['obstacles.1.center', 'obstacles.2.end', 'selection.width'].map((path) =>
    handle(page, path).getAttribute('aria-label'),
  );
  expect(await Promise.all(names)).toEqual([
    'Centre of circle 2',
    'End of segment 3',
    'Width of Polygon 1',
  ]);
  const [size, zoom] = await Promise.all(
    [handle(page, 'selection.size'), button(page, 'Zoom in')].map((one) => one.boundingBox()),
  );
  expect(size?.y).toBeGreaterThan((zoom?.y ?? NaN) + (zoom?.height ?? NaN));

  const [from, middle] = [
    await centerOf(handle(page, 'selection.width')),
    await centerOf(handle(page, 'outlines.0')),
  ];
  await drag(page, from, vec.lerp(from, middle, 0.5));
  await lastOutline(page).toMatchObject({
    points: [160, 440, 240].map((x, at) => ({ x: expect.closeTo(x, -0.7), y: points[at]?.y })),
  });
  await page.keyboard.press('Control+z');
  await page.getByText('Move, turn or scale', { exact: true }).click();
  await box(page, 'Stretch by y').fill('0');
  await page.keyboard.press('Enter');
  await page.getByText('It must be a number above 0, but is 0.').waitFor();
  await box(page, 'Stretch by y').fill('1/2');
  await page.keyboard.press('Enter');
  await lastOutline(page).toMatchObject({ points: [near(40, 80), near(600, 120), near(200, 220)] });
});

test('the pen draws curves by drags and by keys, and a box is reshaped by its corner', async () => {
  const page = await edit();
  const at = await ruler(page);
  await button(page, 'Pen').click();
  await click(page, at(30, 90));
  await drag(page, at(90, 150), at(120, 150));
  await click(page, at(200, 110));
  await button(page, 'Done').click();
  await expect
    .poll(() => pathIn(page))
    .toMatchObject([
      { to: near(30, 90) },
      { control2: near(60, 150) },
      { control1: near(120, 150) },
    ]);
  await drag(page, at(120, 150), at(114, 132));
  await expect
    .poll(() => pathIn(page))
    .toMatchObject([{}, { control2: near(66, 168) }, { control1: near(114, 132) }]);

  await page.keyboard.press('Escape');
  await button(page, 'Pen').press('Enter');
  await expect
    .poll(() => page.evaluate(() => document.activeElement?.getAttribute('data-handle')))
    .toBe('pen');
  for (const key of [
    'Space',
    'Shift+ArrowRight',
    'Shift+Space',
    'Shift+ArrowDown',
    'Space',
    'Escape',
  ])
    await page.keyboard.press(key);
  await expect.poll(async () => (await addressed(page)).outlines).toHaveLength(2);
  expect((await pathIn(page)).map(({ kind }) => kind)).toEqual(['move', 'cubic', 'cubic']);

  await button(page, 'Add box').click();
  for (const [name, text] of [
    ['Centre x', '80'],
    ['Centre y', '120'],
  ] as const)
    await box(page, name).fill(text);
  await page.keyboard.press('Enter');
  await drag(page, await centerOf(handle(page, 'outlines.2.corners.2')), at(140, 160));
  await lastOutline(page).toMatchObject({
    center: near(90, 130),
    width: expect.closeTo(100, -0.3),
  });
});

test('several are selected by a rectangle, and moved, copied and deleted together', async () => {
  const page = await edit(SCENE, 'playground', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const at = await ruler(page);
  await page.keyboard.down('Shift');
  await drag(page, at(230, 5), at(335, 150));
  await page.keyboard.up('Shift');
  await drag(page, at(263, 127), at(243, 137));
  await expect
    .poll(() => addressed(page))
    .toMatchObject({
      balls: [SCENE.balls[0], { center: near(280, 40) }],
      obstacles: [SCENE.obstacles[0], { center: near(243, 137) }, SCENE.obstacles[2]],
    });
  const counts = async () => {
    const { balls, obstacles } = await addressed(page);
    return [balls.length, obstacles.length];
  };
  for (const [key, wanted] of [
    ['Control+c', [2, 3]],
    ['Control+v', [3, 4]],
    ['Control+d', [4, 5]],
    ['Delete', [3, 4]],
    ['Control+a', [3, 4]],
    ['Control+x', [0, 0]],
  ] as const) {
    await page.keyboard.press(key);
    await expect.poll(counts).toEqual(wanted);
  }
  for (let step = 0; step < 5; step++) await page.keyboard.press('Control+z');
  await expectScene(page, SCENE);
});

test('a finger draws a smooth curve, carries it, and picks several', async () => {
  const phone = { viewport: { width: 360, height: 900 }, hasTouch: true, isMobile: true };
  const page = await edit(SCENE, 'playground', phone);
  const at = await ruler(page);
  await button(page, 'Freehand').tap();
  await flick(
    page,
    Array.from({ length: 13 }, (_, i) => at(30 + 15 * i, 90 + 60 * Math.sin((i * Math.PI) / 12))),
  );
  await lastOutline(page).toMatchObject({ kind: 'path' });
  const bounds = async () =>
    outlineGeometry((await addressed(page)).outlines?.[0] ?? { kind: 'path', d: '' }).bounds;
  expect(await bounds()).toMatchObject({ ...near(30, 90), height: expect.closeTo(60, -0.8) });

  const middle = await centerOf(handle(page, 'outlines.0'));
  await flick(
    page,
    [0, 15, 30].map((x) => vec.add(middle, vec.sub(at(x, 0), at(0, 0)))),
  );
  await expect.poll(bounds).toMatchObject(near(60, 90));

  // The tap after a flick must count.
  await button(page, 'Select several').tap();
  await expect.poll(() => button(page, 'Select several').getAttribute('aria-pressed')).toBe('true');
  await page.touchscreen.tap(at(300, 30).x, at(300, 30).y);
  await button(page, 'Delete').tap();
  await expectScene(page, { ...SCENE, balls: [SCENE.balls[0]] });
});

test.each(['sweep', 'simulation'])(
  'in a %s of 1,000 items any one is picked and dragged, with few handles',
  async (mode) => {
    const grid = (index: number) => ({
      x: 10 + 8 * (index % 40),
      y: 10 + 7 * Math.floor(index / 40),
    });
    const pegs = Array.from(
      { length: 996 },
      (_, index) => ({ kind: 'circle', center: grid(index), radius: 1 }) as const,
    );
    const balls = [{ ...SCENE.balls[0], center: { x: 5, y: 195 }, radius: 2 }];
    const floor = { ...SCENE.obstacles[2], label: 'Floor' };
    const obstacles = [...pegs.slice(0, 2), floor, ...pegs.slice(2)];
    const page = await edit({ ...SCENE, balls, obstacles }, `playground?mode=${mode}`);
    await page.getByLabel('Selected').selectOption({ label: 'Floor' });
    const at = await ruler(page);
    await drag(page, at(170, 80), at(174, 100));
    await expect
      .poll(async () => (await addressed(page)).obstacles[421])
      .toMatchObject({ center: near(174, 100) });
    await handle(page, 'obstacles.421.radius').waitFor();
    // The figure itself takes up typed numbers once they pause: here into the way of the ball.
    if (mode === 'sweep') {
      await box(page, 'Centre x').fill('40');
      await box(page, 'Centre y').fill('195');
      await page.keyboard.press('Enter');
      await page
        .getByText(/the ball meets circle 422\./)
        .first()
        .waitFor();
    }
    expect(await page.locator('[data-handle]').count()).toBeLessThan(10);
  },
);
