import type { Scene } from '@carom/core';
import { BALL_ARC_SCENE } from '@carom/react';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import {
  boxOf,
  drag,
  expectAt,
  frames,
  handle,
  heard,
  mount,
  placeOf,
  pull,
  render,
  status,
} from './harness/visit.ts';

const BALL = 'balls.0.center';
const ARC_HANDLES = [
  BALL,
  'balls.0.velocity',
  'balls.0.radius',
  'obstacles.0.center',
  'obstacles.0.radius',
  'obstacles.0.startDeg',
  'obstacles.0.endDeg',
];

const names = (page: Page) =>
  page
    .locator('[data-handle]')
    .evaluateAll((all) => all.map((each) => each.getAttribute('data-handle')));
const focused = (page: Page) =>
  page.evaluate(() => document.activeElement?.getAttribute('data-handle'));
const valueOf = (page: Page, name: string) => handle(page, name).getAttribute('aria-valuetext');

test('Tab reaches every handle in order, and shows where it is', async () => {
  const page = await mount('BallArcScene');
  for (const name of ARC_HANDLES) {
    await page.keyboard.press('Tab');
    expect(await focused(page)).toBe(name);
    expect(await handle(page, name).evaluate((own) => getComputedStyle(own).outlineStyle)).toBe(
      'solid',
    );
  }
  await page.keyboard.press('Shift+Tab');
  expect(await focused(page)).toBe('obstacles.0.startDeg');
});

test('a handle that is unlocked later takes its own place in the order', async () => {
  const page = await mount('BallArcScene', {
    locked: ['balls', 'obstacles.*.radius'],
    unlocked: ['balls.0.radius'],
  });
  expect(await names(page)).toEqual([
    'balls.0.radius',
    'obstacles.0.center',
    'obstacles.0.startDeg',
    'obstacles.0.endDeg',
  ]);
  await render(page, 'BallArcScene');
  await expect.poll(() => names(page)).toEqual(ARC_HANDLES);
});

test('arrows move a handle, further with Shift, and up is up when y is', async () => {
  const page = await mount('BallArcScene');
  await handle(page, BALL).press('ArrowRight');
  await handle(page, BALL).press('Shift+ArrowDown');
  expect(await valueOf(page, BALL)).toBe('x 71, y 50');
  await handle(page, 'obstacles.0.radius').press('ArrowUp');
  expect(await valueOf(page, 'obstacles.0.radius')).toBe('31');
  await handle(page, 'obstacles.0.endDeg').press('Shift+ArrowLeft');
  expect(await valueOf(page, 'obstacles.0.endDeg')).toBe('305°');
  await render(page, 'BallArcScene', { yUp: true });
  await handle(page, BALL).press('ArrowUp');
  expect(await valueOf(page, BALL)).toBe('x 71, y 51');
});

test('numbers can be typed, each is committed once, and the focus comes back', async () => {
  const page = await mount('BallArcScene');
  await handle(page, BALL).press('Enter');
  await page.keyboard.type('61.123456789');
  await page.keyboard.press('Tab');
  await page.keyboard.type('４５,5\n');
  const { commits } = await heard(page);
  expect(commits.map((scene) => scene.balls[0]?.center)).toEqual([
    { x: 61.123456789, y: 40 },
    { x: 61.123456789, y: 45.5 },
  ]);
  expect(await focused(page)).toBe(BALL);

  await handle(page, 'obstacles.0.startDeg').focus();
  await page.keyboard.type('-45\n');
  expect(await valueOf(page, 'obstacles.0.startDeg')).toBe('−45°');
});

test('a number can be set with clicks alone, without a drag', async () => {
  const page = await mount('BallArcScene');
  await handle(page, 'obstacles.0.radius').click();
  await page.getByRole('textbox', { name: 'Radius of the arc' }).click();
  await page.getByRole('textbox').fill('42');
  await page.mouse.click(800, 700);
  expect(await valueOf(page, 'obstacles.0.radius')).toBe('42');
  expect(await page.getByRole('textbox').count()).toBe(0);
});

test.each([
  ['abc', 'Radius of the arc must be a number, but is “abc”.'],
  ['-3', 'Radius of the arc must be at least 0, but is -3.'],
  ['1e999', /must be at most .*, but is 1e999/],
])('typing %s is refused with a reason, and Escape gives it up', async (text, message) => {
  const page = await mount('BallArcScene');
  await handle(page, 'obstacles.0.radius').press('Enter');
  await page.keyboard.type(`${text}\n`);
  expect(await page.getByRole('alert').textContent()).toMatch(message);
  expect(await page.getByRole('textbox').inputValue()).toBe(text);
  await page.keyboard.press('Escape');
  expect(await page.getByRole('textbox').inputValue()).toBe('30');
  expect((await heard(page)).changes).toEqual([]);
});

test('Escape cancels a drag, which commits nothing', async () => {
  const page = await mount('BallArcScene');
  const from = await pull(page, BALL, 50, 80);
  await page.keyboard.press('Escape');
  await page.mouse.move(from.x + 90, from.y + 90);
  await page.mouse.up();
  await expectAt(page, BALL, from);
  const { changes, commits } = await heard(page);
  expect(changes.at(-1)).toEqual(BALL_ARC_SCENE);
  expect(commits).toEqual([]);
});

test('the status is shown during a drag, and announced once at its end', async () => {
  const page = await mount('BallArcScene');
  const announced = await page.getByRole('status').evaluateHandle((element) => {
    const texts: unknown[] = [];
    new MutationObserver(() => texts.push(element.textContent)).observe(element, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return texts;
  });
  await pull(page, 'balls.0.velocity', 0, -200);
  expect(await page.getByText('Miss: the ball passes wide of the arc.').isVisible()).toBe(true);
  expect(await announced.jsonValue()).toEqual([]);
  await page.mouse.up();
  await expect
    .poll(() => announced.jsonValue())
    .toEqual(['Miss: the ball passes wide of the arc.']);
  const { changes, commits } = await heard(page);
  expect(commits).toEqual([changes.at(-1)]);
});

test('a held key is one gesture', async () => {
  const page = await mount('BallArcScene');
  await handle(page, BALL).focus();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('ArrowDown');
  expect(await status(page)).toContain('0.427');
  await page.keyboard.up('ArrowDown');
  await expect.poll(() => status(page)).not.toContain('0.427');
  expect(await heard(page)).toMatchObject({ changes: { length: 5 }, commits: { length: 1 } });
});

test('a handle grabbed off its centre, or by its ball, does not jump', async () => {
  const page = await mount('SweptBalls');
  for (const [name, off] of [
    [BALL, 8],
    ['obstacles.0.center', -40],
  ] as const) {
    const from = await placeOf(page, name);
    await page.mouse.move(from.x + off, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x + off + 3, from.y);
    await expectAt(page, name, { x: from.x + 3, y: from.y });
    await page.mouse.up();
  }
});

test('seven handles on one point can each be grabbed, and none jumps', async () => {
  const center = { x: 150, y: 80 };
  const value: Scene = {
    ...BALL_ARC_SCENE,
    balls: [{ center, radius: 0, velocity: { x: 0, y: 0 } }],
    obstacles: [{ kind: 'arc', center, radius: 0, startDeg: 0, endDeg: 0 }],
  };
  const page = await mount('BallArcScene', { value });
  for (const name of ARC_HANDLES) {
    const from = await pull(page, name, 4, 3);
    expect(await focused(page)).toBe(name);
    await expectAt(page, name, from);
    await page.mouse.up();
  }
});

test('no handle can be lost outside the view', async () => {
  const page = await mount('BallArcScene');
  const frame = await boxOf(page, '.carom-frame');
  await drag(page, BALL, 700, 600);
  await page.keyboard.press('Shift+ArrowRight');
  await handle(page, 'obstacles.0.center').press('Enter');
  await page.keyboard.type('-5000\n');
  for (const name of ARC_HANDLES) {
    const { x, y } = await placeOf(page, name);
    expect(
      Math.min(x - frame.x, y - frame.y, frame.x + frame.width - x, frame.y + frame.height - y),
    ).toBeGreaterThan(11.9);
  }
  expect(await valueOf(page, 'obstacles.0.center')).toBe('x −5000, y 90, out of view');
  await drag(page, 'obstacles.0.center', 200, 0);
  expect(await valueOf(page, 'obstacles.0.center')).not.toContain('out of view');
});

test('dragging every handle to extremes shows no NaN and no error', async () => {
  const page = await mount('BallArcScene', { show: { bounce: true, construction: true } });
  const center = await placeOf(page, 'obstacles.0.center');
  for (const name of ARC_HANDLES) {
    await pull(page, name, 5, 5);
    for (const { x, y } of [{ x: 0, y: 0 }, { x: 899, y: 799 }, center]) {
      await page.mouse.move(x, y);
      await frames(page, 1);
      expect(await page.locator('.carom').innerHTML()).not.toMatch(
        /NaN|Infinity|undefined|role="alert"/,
      );
    }
    await page.mouse.up();
  }
});

test('dragging one end of a long arc onto the other closes the ring', async () => {
  const page = await mount('BallArcScene');
  const [start, end] = [
    await placeOf(page, 'obstacles.0.startDeg'),
    await placeOf(page, 'obstacles.0.endDeg'),
  ];
  await pull(page, 'obstacles.0.endDeg', 0, start.y - end.y);
  await page.mouse.move(start.x, start.y);
  await page.mouse.up();
  expect((await heard(page)).commits[0]?.obstacles[0]).toMatchObject({
    startDeg: 135,
    endDeg: 495,
  });
});

test.each([
  ['grid', { x: 100, y: 50 }, '125 50', '150 50'],
  ['rect', { x: 119, y: 50 }, '120 50', '120 50'],
  ['segment', { x: 100, y: 50 }, /^100\.8\d* 50\.4/, /^124\.\d+ 62\.\d+/],
  ['points', { x: 99, y: 50 }, '100 50', '130 50'],
  ['circle', { x: 100, y: 10 }, /^100\.99\d+ 10\.01/, /^124\.\d+ 18\.\d+/],
])(
  'a %s constraint holds for the keys and for the pointer',
  async (by, start, pressed, dragged) => {
    const page = await mount('Constrained', { by, start });
    await handle(page, 'point').press('ArrowRight');
    await expect.poll(() => status(page)).toMatch(pressed);
    await drag(page, 'point', 88, 0);
    await expect.poll(() => status(page)).toMatch(dragged);
  },
);
