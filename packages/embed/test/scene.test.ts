import { encodeScene } from '@carom/core';
import { expect, test } from 'vitest';
import { ball, changesOf, expectAlert, expectStatus, expectToDrag } from './harness/figure.ts';
import { frames, peg, PEG, sceneOf, setAttribute, TAGS, type Figure } from './harness/figure.ts';
import { SCRIPT, visit } from './harness/visit.ts';

const BAD = { ...PEG, obstacles: [{ kind: 'circle', center: { x: 0, y: 0 }, radius: -3 }] };

test.each(TAGS)('<%s> tells of each gesture once, and of nothing else', async (tag) => {
  const page = await visit(peg('', tag));
  expect(await sceneOf(page)).toEqual(PEG);
  await expectToDrag(ball(page));
  const dragged = await sceneOf(page);
  await ball(page).press('ArrowLeft');
  const nudged = await sceneOf(page);
  expect(dragged?.balls[0]?.center.x).toBeGreaterThan(40);
  expect(nudged?.balls[0]?.center.x).toBeLessThan(dragged?.balls[0]?.center.x ?? 0);

  await ball(page).hover();
  await page.mouse.down();
  await page.mouse.move(300, 100);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await sceneOf(page)).toEqual(nudged);
  await page.evaluate((scene) => (figure.scene = scene), PEG);
  await frames(page);
  expect(await changesOf(page)).toEqual([dragged, nudged]);
});

test('a number can be typed, straight from a handle', async () => {
  const page = await visit(peg());
  await ball(page).focus();
  await page.keyboard.type('25');
  await page.keyboard.press('Enter');
  await expectStatus(page, 't = 0.65');
  expect((await changesOf(page)).map(({ balls }) => balls[0]?.center.x)).toEqual([25]);
});

test.each(TAGS)('<%s> shows a bad scene by its path, and recovers', async (tag) => {
  const page = await visit(`<${tag} id="figure" scene='${JSON.stringify(BAD)}'></${tag}>
    <p><carom-ball-arc></carom-ball-arc>`);
  await expectAlert(page, /obstacles\.0\.radius.*-3/);
  expect(await sceneOf(page)).toBeNull();
  await expectStatus(page.locator('p'), 'outside of the arc');
  for (const [given, error] of [
    [BAD, 'obstacles.0.radius'],
    [7, '7'],
    ['', 'empty'],
    ['{"version": 99}', 'version'],
    [encodeScene(PEG).slice(0, -12), 'cut short'],
    ['v1', 'cut short'],
  ] as const) {
    await page.evaluate((scene) => (figure.scene = scene), given);
    await expectAlert(page, error);
  }
  await page.evaluate((scene) => (figure.scene = scene), PEG);
  await expectToDrag(ball(page.locator('#figure')));
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a scene may be pasted text, a link or a whole address', async () => {
  const page = await visit('<carom-ball-arc id="figure"></carom-ball-arc>');
  const forms = [
    (scene: object) => `\`\`\`json\n${JSON.stringify(scene).replaceAll('"', "'")}\n\`\`\``,
    (scene: typeof PEG) => ` ${encodeScene(scene)}\n`,
    (scene: typeof PEG) => `http://localhost/playground?mode=sweep#${encodeScene(scene)}`,
  ];
  for (const [index, form] of forms.entries()) {
    const scene = { ...PEG, title: `<b>#v1.${index}</b>` };
    await setAttribute(page, 'scene', form(scene));
    expect(await sceneOf(page)).toEqual(scene);
    await page.getByText(scene.title).waitFor();
  }
});

test('the page cannot change a figure through an object that it gave or got', async () => {
  const page = await visit(peg());
  await page.evaluate(`
    const given = new Proxy(figure.scene, {});
    figure.scene = given;
    given.balls[0].radius = 1;
    figure.scene.balls[0].radius = 2;
    figure.addEventListener('carom-change', ({ detail }) => (detail.scene.balls[0].radius = 3));`);
  await expectToDrag(ball(page));
  expect((await sceneOf(page))?.balls[0]?.radius).toBe(10);
});

test('null goes back to the attribute, and a listener may put the scene back', async () => {
  const page = await visit(peg());
  await page.evaluate(() => figure.addEventListener('carom-change', () => (figure.scene = null)));
  await ball(page).press('Shift+ArrowRight');
  await expect.poll(() => changesOf(page)).toHaveLength(1);
  expect(await sceneOf(page)).toEqual(PEG);
  await expectStatus(page, 't = 0.5');
});

test('a scene that is set before the script has loaded is taken up', async () => {
  const early = `<script>figure.scene = ${JSON.stringify(PEG)}</script>`;
  const body = `<carom-ball-arc id="figure" src="never.json"></carom-ball-arc>${early}${SCRIPT}`;
  const page = await visit(body, { head: '' });
  await expectStatus(page, 't = 0.5');
  await expectToDrag(ball(page));
  expect(await changesOf(page)).toEqual([await sceneOf(page)]);
});

test('an element made by a script works inside another shadow root', async () => {
  const page = await visit('<div lang="zh"></div>');
  await page.evaluate((scene) => {
    const made = Object.assign(document.createElement('carom-ball-arc') as Figure, { scene });
    document.querySelector('div')?.attachShadow({ mode: 'open' }).append(made);
  }, PEG);
  await expectStatus(page, /^碰撞.*0\.5/);
  await expectToDrag(ball(page));
  expect(await changesOf(page)).toHaveLength(1);
});

test('a crowd is refused by a sweep, which keeps it, and shown by the simulation', async () => {
  const page = await visit(`${peg()}<carom-simulation id="run"></carom-simulation>`);
  await page.evaluate(`
    const balls = Array.from({ length: 10_000 }, (_, at) =>
      ({ center: { x: at % 100, y: Math.floor(at / 100) }, radius: 0.3, velocity: { x: 1, y: 0 } }));
    figure.scene = run.scene = { version: 1, balls, obstacles: [] };
    undefined`);
  await expectAlert(page, /10000 balls.*limit is 1000/);
  expect(await page.evaluate('figure.scene.balls.length')).toBe(10_000);
  await page.getByLabel('Edit ball').fill('5000');
  await page.locator('[data-handle="balls.4999.center"]').waitFor();
});
