import { parseScene } from '@carom/core';
import { expect, test } from 'vitest';
import { flick } from '../../../../tooling/finger.ts';
import { addressed, box, button, choose, drag, edit, expectAccessible } from './editor.ts';
import { expectScene, handle, near, ruler, SCENE } from './editor.ts';
import { centerOf } from './visit.ts';

test('each kind is added, nudged, duplicated, deleted and brought back by keyboard', async () => {
  const page = await edit();
  for (const kind of ['ball', 'circle', 'arc', 'segment', 'box', 'polygon', 'ellipse']) {
    const isOutline = ['box', 'polygon', 'ellipse'].includes(kind);
    const list = kind === 'ball' ? 'balls' : isOutline ? 'outlines' : 'obstacles';
    const before = list === 'outlines' ? [] : SCENE[list];
    const count = before.length;
    const items = async () => (await addressed(page))[list] ?? [];
    const focused = () => page.evaluate(() => document.activeElement?.getAttribute('data-handle'));

    await button(page, `Add ${kind}`).press('Enter');
    await expect.poll(focused).toContain(`${list}.${count}`);
    await expect.poll(items).toHaveLength(count + 1);
    const added = (await items())[count];
    expect(added && 'kind' in added ? added.kind : 'ball').toBe(kind);
    await page.keyboard.press('ArrowRight');
    await expect.poll(async () => (await items())[count]).not.toEqual(added);
    await page.keyboard.press('Control+d');
    await expect.poll(focused).toContain(`${list}.${count + 1}`);
    await expect.poll(items).toHaveLength(count + 2);
    await page.keyboard.press('Delete');
    await expect.poll(items).toHaveLength(count + 1);
    for (let step = 0; step < 4; step++) await page.keyboard.press('Control+z');
    await expectScene(page, SCENE);
    await page.keyboard.press('Control+Shift+z');
    await expect.poll(items).toEqual([...before, added]);
    await page.keyboard.press('Control+z');
    await expectScene(page, SCENE);
  }
});

test('a drag of a handle or of a wall itself is one step, and Escape calls it off', async () => {
  const page = await edit();
  const at = await ruler(page);
  await drag(page, at(50, 40), at(70, 100));
  await expect.poll(async () => (await addressed(page)).balls[0]?.center).toEqual(near(70, 100));
  await drag(page, at(100, 180), at(110, 160));
  await expect
    .poll(async () => (await addressed(page)).obstacles[2])
    .toMatchObject({ start: near(30, 160), end: near(330, 160) });
  expect(await page.getByLabel('Selected').inputValue()).toBe('obstacles.2');
  await drag(page, at(300, 30), at(250, 20), () => page.keyboard.press('Escape'));
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expectScene(page, SCENE);
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
});

test('snapping takes drags and keys to the grid or to a neighbour, and spares typed numbers', async () => {
  const page = await edit();
  const at = await ruler(page);
  const center = async () => (await addressed(page)).balls[0]?.center;
  await button(page, 'Snap').click();
  await box(page, 'Grid spacing').fill('20');
  await drag(page, at(50, 40), at(76, 105));
  await expect.poll(center).toEqual({ x: 80, y: 100 });
  await page.keyboard.press('ArrowLeft');
  await expect.poll(center).toEqual({ x: 60, y: 100 });
  await page.keyboard.press('Enter');
  await page.keyboard.press('Control+a');
  await page.keyboard.type('61.5\n');
  await expect.poll(center).toEqual({ x: 61.5, y: 100 });
  await drag(page, at(320, 180), at(264, 128));
  await expect
    .poll(async () => (await addressed(page)).obstacles[2])
    .toMatchObject({ end: { x: 263, y: 127 } });
});

test('pan and zoom change the camera alone, which a reload keeps and reset undoes', async () => {
  const page = await edit();
  const place = () => centerOf(handle(page, 'balls.0.center'));
  const [home, at] = [await place(), await ruler(page)];
  await drag(page, at(60, 120), at(100, 140));
  await expect.poll(place).toEqual(near(at(90, 60).x, at(90, 60).y));
  await button(page, 'Zoom out').click();
  const moved = await place();
  expect(moved.x).toBeGreaterThan(at(100, 60).x);
  await page.reload();
  await expect.poll(place).toEqual(near(moved.x, moved.y));
  await page.locator('.pg-viewport').getByRole('button', { name: /reset/i }).click();
  await expect.poll(place).toEqual(near(home.x, home.y));
  await expectScene(page, SCENE);
});

test('the inspector shows every digit, and refuses a bad number by name', async () => {
  const page = await edit();
  await handle(page, 'balls.0.center').press('i');
  expect(await page.evaluate(() => document.activeElement?.ariaLabel)).toBe('Centre x');
  // The caret is at the start, so a long number shows its first digits.
  const caret = (input: HTMLInputElement) => [input.selectionStart, input.selectionDirection];
  expect(await box(page, 'Centre x').evaluate(caret)).toEqual([0, 'backward']);
  expect(await box(page, 'Velocity y').inputValue()).toBe('0.30000000000000004');
  await box(page, 'Radius').fill('-3');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').textContent()).toMatch(/^Ball 1: the radius.*[-−]3/);
  await expectScene(page, SCENE);
  await expectAccessible(page);

  await box(page, 'Radius').fill('１２.000000000001');
  await box(page, 'Restitution').fill('');
  await page.keyboard.press('Enter');
  const { restitution: _, ...rest } = SCENE;
  const [first, second] = SCENE.balls;
  await expectScene(page, { ...rest, balls: [{ ...first, radius: 12.000000000001 }, second] });
});

test('the JSON pane and the picture follow each other, and unfinished text is never lost', async () => {
  const page = await edit();
  await choose(page, 'JSON');
  const pane = box(page, 'Scene as JSON');
  const text = await pane.inputValue();
  expect(JSON.parse(text)).toEqual(SCENE);
  await pane.fill(text.replace('"radius": 14', 'radius: 21 /* wider */'));
  await expect.poll(async () => (await addressed(page)).obstacles[1]).toMatchObject({ radius: 21 });
  expect(await pane.inputValue()).toContain('/* wider */');

  const broken = text.replace('"radius": 14', '"raduis": 14');
  await pane.fill(broken);
  await page.reload();
  expect(await page.getByRole('alert').textContent()).toMatch(/Line \d+, column \d+.*“radius”/);
  await handle(page, 'balls.0.center').press('ArrowDown');
  await expect.poll(async () => (await addressed(page)).balls[0]?.center.y).toBeGreaterThan(40);
  expect(parseScene(await pane.inputValue())).toEqual(await addressed(page));
  await button(page, 'Bring back my unfinished text').click();
  expect(await pane.inputValue()).toBe(broken);
});

test('in a paused run a slip edits nothing, and a drag or a number restarts it and says so', async () => {
  const page = await edit();
  await choose(page, 'Run the simulation');
  const pause = async () => {
    await button(page, 'Next impact').click();
    await page.getByText(/^Paused at .* makes this moment the new start/).waitFor();
  };
  await pause();
  const ball = await centerOf(handle(page, 'balls.1.center'));
  await drag(page, ball, { x: ball.x + 2, y: ball.y + 1 });
  await drag(page, ball, { x: ball.x - 40, y: ball.y }, () => page.keyboard.press('Escape'));
  await page.getByText('Impacts: 1').waitFor();
  await expectScene(page, SCENE);
  const y = Number(await box(page, 'Centre y').inputValue());
  expect(y).toBeGreaterThan(40);

  await page.getByText('Appearance').first().click();
  await box(page, 'Label').fill('B');
  await expect
    .poll(async () => (await addressed(page)).balls[1])
    .toEqual({ ...SCENE.balls[1], label: 'B' });
  expect(await page.getByText('Impacts: 1').count()).toBe(1);
  await box(page, 'Label').fill('');

  const restarted = async () => {
    await page.getByText('The run now starts from').waitFor();
    await expect.poll(async () => (await addressed(page)).balls[1]?.center.y).toBe(y);
  };
  await handle(page, 'obstacles.1.center').press('ArrowUp');
  await restarted();
  await button(page, 'Take it back').click();
  await expectScene(page, SCENE);
  await pause();
  await box(page, 'Radius').fill('9');
  await page.keyboard.press('Enter');
  await restarted();
  await button(page, 'Use the old start').click();
  await expectScene(page, {
    ...SCENE,
    obstacles: [SCENE.obstacles[0], { ...SCENE.obstacles[1], radius: 9 }, SCENE.obstacles[2]],
  });
  await page.reload();
  await button(page, 'Next impact').waitFor();
  await expectAccessible(page);
});

test('Tab passes handles without selecting them, and Space selects', async () => {
  const page = await edit();
  await handle(page, 'obstacles.0.center').focus();
  const isOnDelete = () => page.evaluate(() => document.activeElement?.ariaLabel === 'Delete');
  while (!(await isOnDelete())) await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expectScene(page, { ...SCENE, obstacles: SCENE.obstacles.slice(1) });

  await handle(page, 'obstacles.1.start').focus();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Shift+Space');
  await page.keyboard.press('Delete');
  await expectScene(page, { ...SCENE, obstacles: [] });
});

test('the inspector sets every type of field, for one item or several', async () => {
  const page = await edit();
  const type = (name: string, text: string) =>
    box(page, name)
      .first()
      .fill(text)
      .then(() => page.keyboard.press('Enter'));
  const open = async (group: string) => {
    const summary = page.locator('summary', { hasText: group }).first();
    await summary.click();
    // Its rows come a moment later, and until then a name may find the scene's box.
    await summary.locator('+ .pg-rows').waitFor();
  };
  await open('Surface');
  await page.getByLabel('A table, seen from above').check();
  await type('Sliding drag', '1/4');
  await open('Appearance');
  await type('Unit of length', 'm');
  await page.getByLabel('Show a grid').check();
  await type('Lines every (m)', '25');

  await page.getByLabel('Selected').selectOption('obstacles.2');
  for (const group of ['Appearance', 'Motion and spin', 'Sensor, bumper', 'More'])
    await open(group);
  await type('Label', '1');
  await button(page, 'Green').click();
  await type('Velocity (m/s) y', '-5');
  await type('Reverse every (s)', '2');
  await page.getByLabel('Spin about a point').check();
  await page.getByLabel('Balls pass one way').check();
  await page.getByLabel('Acts as').selectOption({ label: 'A pocket: balls vanish' });
  await type('Id', 'floor');
  await type('Passes through', 'red, blue');
  await type('Data', '{ points');
  expect(await page.getByRole('alert').textContent()).toContain('JSON');
  await type('Data', '{ "points": 5 }');
  await expectAccessible(page);
  await expect
    .poll(() => addressed(page))
    .toMatchObject({ table: { sliding: 0.25 }, units: { length: 'm' }, grid: 25 });
  await expect
    .poll(async () => (await addressed(page)).obstacles[2])
    .toEqual({
      ...SCENE.obstacles[2],
      ...{
        id: 'floor',
        label: '1',
        color: '#009e73',
        data: { points: 5 },
        ignores: ['red', 'blue'],
      },
      ...{ velocity: { x: 0, y: -5 }, reverseEvery: 2, pivot: { x: 170, y: 180 } },
      ...{ oneWay: { x: 0, y: -1 }, sensor: 'absorb' },
    });

  await page.getByLabel('Selected').selectOption({ label: 'Everything' });
  await open('Surface');
  await type('Friction', '0.3');
  const frictions = async () => {
    const { balls, obstacles } = await addressed(page);
    return [...balls, ...obstacles].map(({ friction }) => friction);
  };
  await expect.poll(frictions).toEqual([0.3, 0.3, 0.3, 0.3, 0.3]);
});

test('on a phone, in Chinese, a finger selects and drags, and nothing overflows', async () => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const page = await edit(SCENE, 'zh/playground', { ...phone, colorScheme: 'dark' });
  const at = await ruler(page);
  await flick(page, [at(50, 40), at(50, 80), at(60, 120)]);
  await expect.poll(async () => (await addressed(page)).balls[0]?.center).toEqual(near(60, 120));
  await page.touchscreen.tap(at(230, 180).x, at(230, 180).y);
  await expect.poll(() => page.getByLabel('当前选中').inputValue()).toBe('obstacles.2');
  await button(page, '删除').tap();
  await expect.poll(async () => (await addressed(page)).obstacles).toHaveLength(2);

  await page.getByLabel('当前选中').selectOption('balls.1');
  await box(page, '质量').fill('0');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').textContent()).toMatch(
    /^小球 2\P{Script=Latin}*质量\P{Script=Latin}*$/u,
  );
  await page.keyboard.press('Escape');

  for (const name of ['示例库', '导出']) {
    await button(page, name).tap();
    await expectAccessible(page);
    const overflowing = await page.$$eval('html, dialog', (all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.tagName),
    );
    expect(overflowing).toEqual([]);
    await button(page, '关闭').tap();
  }
});
