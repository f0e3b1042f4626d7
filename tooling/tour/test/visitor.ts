import { vec, type Vec } from '@carom/core';
import { expect, vi } from 'vitest';
import type { Tab } from './tab.ts';

/** An element, by its selector and perhaps the text that it starts with. `a >> b` looks in a's shadow root. */
export type Target = string | readonly [selector: string, text: string];

function find(selector: string, text: string) {
  const [outer = '', inner] = selector.split(' >> ');
  const root = inner ? document.querySelector(outer)?.shadowRoot : document;
  return [...(root?.querySelectorAll(inner ?? outer) ?? [])].find(
    (each) =>
      (each.getAttribute('aria-label') ?? each.textContent).trim().startsWith(text) &&
      each.getClientRects().length > 0,
  );
}

/** What a person does in a tab. Each step waits for its element. */
export function visitorOf(tab: Tab, site: string) {
  async function read<Value>(
    target: Target,
    reader: (element: never) => Value,
  ): Promise<Awaited<Value>> {
    const [selector, text = ''] = [target].flat();
    const element = `(${String(find)})(${JSON.stringify(selector)}, ${JSON.stringify(text)})`;
    await vi.waitFor(
      async () => expect(await tab.evaluate(`!!${element}`), `${selector} ${text}`).toBe(true),
      {
        timeout: 90_000,
        interval: 200,
      },
    );
    return (await tab.evaluate(`(${String(reader)})(${element})`)) as Awaited<Value>;
  }
  const centerOf = (target: Target): Promise<Vec> =>
    read(target, (element: Element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  const scrollTo = (target: Target) =>
    read(target, async (element: Element) => {
      element.scrollIntoView({ block: 'center', behavior: 'instant' });
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    });
  const textOf = (target: Target) => read(target, (element: Element) => element.textContent);

  return {
    read,
    centerOf,
    scrollTo,
    async open(path: string) {
      await tab.goto(site + path);
      if (!/^(teacher|activity)\.html/.test(path)) await textOf('html[data-awake] .site-nav');
    },
    async click(target: Target) {
      await scrollTo(target);
      await tab.stroke([await centerOf(target)]);
    },
    async drag(target: Target, ...way: Vec[]) {
      const points = [await centerOf(target), ...way];
      await tab.stroke(
        points.flatMap((to, index) => [vec.lerp(points[index - 1] ?? to, to, 0.5), to]),
      );
    },
    expectText: (target: Target, text: string | RegExp) =>
      expect.poll(() => textOf(target)).toMatch(text),
    /** Waits until a canvas has more than one colour. */
    expectPainted: (canvas: Target) =>
      expect
        .poll(() =>
          read(canvas, (own: HTMLCanvasElement) => {
            const pixels = own.getContext('2d')?.getImageData(0, 0, own.width, own.height).data;
            return new Set(new Uint32Array(pixels?.buffer ?? new ArrayBuffer(0))).size;
          }),
        )
        .toBeGreaterThan(10),
    expectNoProblems: async () => expect(await tab.evaluate('problems.splice(0)')).toEqual([]),
  };
}
