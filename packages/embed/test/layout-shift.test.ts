import type { ServerResponse } from 'node:http';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { samplesOf } from '../../../tooling/samples.ts';
import { ball, frames, PEG } from './harness/figure.ts';
import { built } from './harness/site.ts';
import { visit } from './harness/visit.ts';

const TEXT = `<p>${'The lesson goes on under the figure. '.repeat(200)}`;
// Under this, a page's layout shift counts as good.
const GOOD = 0.1;

/** A file that is sent only when the test says so. */
function held(text: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  return {
    release,
    send: (response: ServerResponse) => void released.then(() => response.end(text)),
  };
}

async function shiftOf(page: Page, arrive: () => unknown) {
  await frames(page);
  const total = await page.evaluateHandle(() => {
    const sum = { value: 0 };
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) sum.value += Reflect.get(entry, 'value');
    }).observe({ type: 'layout-shift' });
    return sum;
  });
  await arrive();
  await ball(page).waitFor();
  await frames(page);
  return (await total.jsonValue()).value;
}

test.each([360, 700])(
  'at %d px the manual’s box holds the place for a late script',
  async (width) => {
    const sample = samplesOf('docs/embedding.md').find(({ title }) => title === 'no-jump.html');
    const late = async (body: string) => {
      const page = await visit(body + TEXT, { head: '', viewport: { width, height: 800 } });
      return shiftOf(page, () => page.addScriptTag({ content: built('carom.js') }));
    };
    const shifts = [
      await late('<carom-ball-arc></carom-ball-arc>'),
      await late(sample?.code.replace(/<script.*/, '') ?? ''),
    ];
    expect(shifts[0]).toBeGreaterThan(GOOD);
    expect(shifts[1]).toBeLessThan(GOOD);
  },
);

test.each(['carom-ball-arc', 'carom-simulation'])(
  '<%s> holds its place while it fetches',
  async (tag) => {
    const file = held(JSON.stringify(PEG));
    const page = await visit(`<${tag} src="peg.json" aspect-ratio="2"></${tag}>${TEXT}`, {
      files: { '/peg.json': file.send },
      viewport: { width: 360, height: 800 },
    });
    const shift = await shiftOf(page, file.release);
    expect(shift).toBeLessThan(GOOD);
  },
);
