import { runInNewContext } from 'node:vm';
import * as kit from '@carom/react';
import { expect, test, vi } from 'vitest';
import { en } from '../../react/src/words/sweep/en.ts';
import { zh } from '../../react/src/words/sweep/zh.ts';
import { withShortProperties } from '../scripts/shrink/mangle.ts';
import { packTexts } from '../scripts/shrink/packed-texts.ts';
import { platformNames, publicNames } from '../scripts/shrink/reserved.ts';
import { unpackTexts } from '../scripts/shrink/unpack-texts.ts';
import { withoutUnusedMethods } from '../scripts/shrink/unused-methods.ts';
import { pictureOf } from './harness/figure.ts';
import { built } from './harness/site.ts';
import { visit } from './harness/visit.ts';

function resultOf(scripts: readonly string[]) {
  const out = {};
  for (const script of scripts) runInNewContext(`{${script}}`, { out });
  return JSON.stringify(out);
}

test('only a name that is written and read, and never quoted or kept, is shortened', () => {
  const scripts = [
    `out.a = { internal: 1, quoted: 2, kept: 3, indexed: 4, e: 5, onSideHit: 6 }`,
    `const { internal, quoted, kept, onSideHit } = out.a, get = (key) => out.a[key];
     out.b = ['quoted', 'INDEXED'.toLowerCase()].map(get);
     out.c = ['Side', 'Top'].map((part) => out.a[\`on\${part}Hit\`]);
     out.a = [internal, quoted, kept, onSideHit, Object.keys(out.a).includes('KEPT'.toLowerCase()), Object.keys(out.a).length]`,
  ];
  const short = withShortProperties(scripts, ['kept']);
  expect(short.join()).not.toContain('internal');
  expect(resultOf(short)).toBe(resultOf(scripts));
});

test('a method goes if only unused ones call it, and takes its helpers along', () => {
  const scripts = [
    `function helper() { return new (class { inner() { return out.never } })().inner() }
     out.a = new (class {
       first() { return this.second() }
       second = () => helper() + helper() + this.first();
       get reached() { return this.through() }
       through() { return 1 }
       quoted() { return 2 }
       toJSON() { return 3 }
     })()`,
    `out.b = [out.a.reached, ['quoted'].map((key) => out.a[key]())]`,
  ];
  const used = withoutUnusedMethods(scripts, ['toJSON']);
  expect(used.join()).not.toMatch(/first|second|inner|never/);
  expect(resultOf(used)).toBe('{"a":3,"b":[1,[2]]}');
});

test('the names of the platform and of the public types are found', () => {
  expect(platformNames()).toEqual(
    expect.arrayContaining(['toJSON', 'preventScroll', 'touchAction', 'onKeyDownCapture', 'cause']),
  );
  expect(publicNames()).toEqual(expect.arrayContaining(['reverseEvery', 'endsOnly', 'usedBy']));
});

test('packed texts come back whole, and those that could not stay as they are', () => {
  const odd = { 'part.end': 'é ԏԐ\n终a点\ub63f\ub640，😀 {name}' };
  for (const texts of [zh, odd]) expect(unpackTexts(en, packTexts(en, texts) ?? '')).toEqual(texts);
  for (const text of ['', 'a|b', '~abc~']) expect(packTexts(en, { 'part.end': text })).toBeNull();
});

const RUNS = [
  [kit.POOL_BREAK_SCENE, ''],
  [kit.MARBLE_RUN_SCENE, 'lang="zh"'],
  [kit.ROLLER_COASTER_SCENE, ''],
  [kit.SWINGING_GATE_SCENE, ''],
  [kit.HALF_PIPE_SCENE, 'naive'],
  [kit.GALTON_BOARD_SCENE, ''],
] as const;

test('tables, piles, tracks and moving walls run and read as they do in a plain build', async () => {
  const show = 'show="values impact counters plots trails"';
  const body = RUNS.map(
    ([scene, options]) =>
      `<carom-simulation ${options} ${show} scene="${JSON.stringify(scene).replaceAll('"', '&quot;')}"></carom-simulation>`,
  );
  const pages = await Promise.all(
    ['carom.js', 'on-react.js'].map((script) =>
      visit(body.join(''), { files: { '/carom.js': built(script) } }),
    ),
  );
  for (const index of RUNS.keys()) {
    const runs = pages.map((page) => page.locator('carom-simulation').nth(index));
    for (const run of runs) {
      await run.locator('.carom-track input').fill('1.5');
      await expect.poll(() => run.locator('[data-lab=values]').innerText()).toMatch(/1\.5 (s|秒)/);
    }
    // The laboratory catches up with a run in slices.
    await vi.waitFor(async () => {
      const [first, second] = await Promise.all(
        runs.map((run) => run.locator('.carom').innerText()),
      );
      expect(first, `run ${index}`).toBe(second);
      expect(new Set(await Promise.all(runs.map(pictureOf))).size, `run ${index}`).toBe(1);
    }, 30_000);
  }
});
