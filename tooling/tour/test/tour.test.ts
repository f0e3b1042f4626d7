import { decodeScene, encodeScene, vec, type Scene } from '@carom/core';
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from 'vitest';
import { SOLUTIONS } from '../../../apps/docs/src/write-your-own/solutions.ts';
import { solutions as LESSON } from '../../../apps/docs/test/lessons/fast-balls.ts';
import { encodeActivity } from '../../../packages/activity/src/index.ts';
import { openFirefox } from './firefox.ts';
import type { Tab } from './tab.ts';
import { visitorOf } from './visitor.ts';
import { openWebKit } from './webkit.ts';

const handle = (path: string, within = '') => `${within} [data-handle="${path}"]`.trim();
const [BALL, MOVE] = ['balls.0.center', 'balls.0.velocity'];

const SCENE: Scene = {
  version: 1,
  view: { x: 0, y: 0, width: 300, height: 200 },
  balls: [{ center: { x: 50, y: 100 }, radius: 10, velocity: { x: 100, y: 0 } }],
  obstacles: [{ kind: 'circle', center: { x: 130, y: 100 }, radius: 20 }],
};

describe.each([
  ['Firefox', openFirefox, 'current'],
  ['WebKit', openWebKit, 'current'],
  ['WebKit without newer features', openWebKit, 'old'],
] as const)('%s', (_name, open, age) => {
  let tab: Tab;
  let visitor: ReturnType<typeof visitorOf>;
  beforeAll(async () => {
    tab = await open();
    visitor = visitorOf(tab, inject('sites')[age]);
  });
  afterEach(() => visitor.expectNoProblems());
  afterAll(() => tab?.close());

  /** Turns a figure's hit into a miss, by pointing its move straight up. */
  async function expectDragToMiss(figure: string) {
    await visitor.scrollTo(`${figure} .carom-frame`);
    await visitor.expectPainted(`${figure} canvas`);
    await visitor.expectText(`${figure} [role=status]`, /^Hit at t = 0\.\d/);
    const ball = await visitor.centerOf(handle(BALL, figure));
    await visitor.drag(handle(MOVE, figure), vec.add(ball, { x: 0, y: -50 }));
    await visitor.expectText(`${figure} [role=status]`, /^Miss/);
  }
  const paperOf = (figure: string) =>
    visitor.read(figure, (own: Element) => getComputedStyle(own).backgroundColor);

  test('the home page has a figure to drag, which follows the theme', async () => {
    await visitor.open('');
    expect(await tab.evaluate(`'toSorted' in []`)).toBe(age === 'current');
    await expectDragToMiss('.carom');
    expect(await paperOf('.carom')).toBe('rgb(255, 255, 255)');
    await visitor.click('.site-nav button:has(.only-dark)');
    await expect.poll(() => paperOf('.carom')).toBe('rgb(22, 26, 33)');
    await visitor.click('.site-nav button:has(.only-dark)');
  });

  test.each(['dot-product', 'many-balls'])('the lesson %s draws every figure', async (name) => {
    await visitor.open(`zh/lessons/${name}.html`);
    const count = await tab.evaluate(
      `[...document.querySelectorAll('.task')].map((task, i) => task.dataset.tour = i).length`,
    );
    expect(count).toBeGreaterThan(1);
    for (let index = 0; index < Number(count); index++) {
      await visitor.scrollTo(`[data-tour="${index}"] .carom-frame`);
      await visitor.expectPainted(`[data-tour="${index}"] canvas`);
    }
  });

  test('the goals of a lesson are met by dragging', async () => {
    await visitor.open('lessons/fast-balls.html');
    await visitor.scrollTo('.task .carom-frame');
    await visitor.expectPainted('.task canvas');
    const box = await visitor.read('.task .carom-frame', (own: Element) =>
      own.getBoundingClientRect().toJSON(),
    );
    const [status, ...drags] = LESSON.figures[0] ?? [];
    for (const [path, ...way] of drags) {
      const points = way.map(([x, y]) => ({ x: box.x + x * box.width, y: box.y + y * box.height }));
      await visitor.drag(handle(path, '.task'), ...points);
    }
    await visitor.expectText('.task [role=status]', status ?? 'a solution');
    const goals = await visitor.read('.task', (own: Element) =>
      [...own.querySelectorAll<HTMLElement>('[data-reached]')].map(
        ({ dataset }) => dataset.reached,
      ),
    );
    expect(new Set(goals)).toEqual(new Set(['true']));
  });

  test('the playground keeps an edit in its address, and exports a PNG', async () => {
    await visitor.open(`playground.html?mode=sweep#${encodeScene(SCENE)}`);
    await visitor.expectText('.pg .carom [role=status]', /^Hit at t = 0\.5:/);
    await expectDragToMiss('.pg .carom');
    const move = async () =>
      decodeScene(String(await tab.evaluate('location.hash'))).balls[0]?.velocity.y;
    await expect.poll(move).toBeLessThan(-5);

    // The file is caught on its way out, since a download would open a dialog.
    await tab.evaluate(`void (HTMLAnchorElement.prototype.click = function () {
      fetch(this.href).then((file) => file.blob()).then(async (blob) => {
        globalThis.saved = [blob.type, (await createImageBitmap(blob)).width >= 300];
      });
    })`);
    await visitor.click(['.pg button', 'Export']);
    await visitor.click(['dialog button', 'PNG']);
    await expect.poll(() => tab.evaluate('globalThis.saved')).toEqual(['image/png', true]);
  });

  test('the grader gives the line of an error, and passes right code', async () => {
    async function submit(code: string) {
      await visitor.click('.cm-content');
      await tab.evaluate(`(async () => {
        document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'a', ctrlKey: true }));
        await new Promise(requestAnimationFrame);
        document.execCommand('insertText', false, ${JSON.stringify(code)});
      })()`);
      await visitor.click(['.workshop button', 'Check my code']);
    }
    await visitor.open('write-your-own.html');
    await submit('function sweepCircle() {\n  const a = 1;\n  return a.b.c;\n}');
    await visitor.expectText('.workshop', 'Circle, line 3');
    await submit('function sweepCircle() {\n  return 1 +;\n}');
    await visitor.expectText('.workshop', 'Circle, line 2');
    await submit(SOLUTIONS.circle);
    await visitor.expectText('.workshop-bar output', /^All \d+ cases pass/);
  });

  test('homework is marked, and its marks outlast a reload', async () => {
    const ask = { kind: 'number', of: 'time' } as const;
    const questions = [{ id: 'when', text: 'Find $t_1$.', scene: SCENE, ask }];
    const link = encodeActivity({ activity: 1, title: `Tour ${age}`, questions });
    const inside = (selector: string) => `carom-activity >> ${selector}`;
    async function answer(text: string) {
      await visitor.click(inside('[data-question] input'));
      await visitor.read(inside('[data-question] input'), (box: HTMLInputElement) => box.select());
      await tab.evaluate(`document.execCommand('insertText', false, '${text}')`);
      await visitor.click([inside('button'), 'Check']);
    }
    await visitor.open(`activity.html#${link}`);
    await visitor.expectPainted(inside('canvas'));
    await visitor.expectText(inside('math'), 't1');
    await answer('0.8');
    await visitor.expectText(inside('[data-verdict=wrong]'), /rims.*2 tries left/);
    await answer('0.5');
    await visitor.expectText(inside('[data-verdict=right]'), 'At 0.5 s, the ball hits disc A');
    await visitor.expectNoProblems();
    await visitor.open(`activity.html?lang=zh#${link}`);
    await visitor.expectText(inside('[data-verdict=right]'), '圆盘 A');
  });

  test('carom.js draws styled figures that can be dragged and run', async () => {
    await visitor.open('teacher.html');
    await expectDragToMiss('carom-ball-arc >>');
    expect(await paperOf('carom-ball-arc >> .carom')).toBe('rgb(22, 26, 33)');
    await visitor.click(['carom-simulation >> button', 'Next impact']);
    await visitor.expectText('carom-simulation >> [role=status]', /^Impact at \d\.\d+ s/);
    await visitor.expectPainted('carom-simulation >> canvas');
  });
});
