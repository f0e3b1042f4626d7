import { expect, test } from 'vitest';
import { createFinder } from '../../src/search/find.ts';
import { suggestionOf } from '../../src/search/suggestion.ts';
import { awake, site, visit } from './visit.ts';

/** For each language: a query, and the page that must come first. */
const FIRST = {
  '': {
    'arc chord': 'lessons/arcs',
    'chord of an arc': 'lessons/arcs',
    'floating-point': 'lessons/floating-point',
    'rounding errors': 'lessons/floating-point',
    tunneling: 'lessons/tunnelling',
    tunnel: 'lessons/tunnelling',
    'time of impact': 'lessons/fast-balls',
    'chord xylophone': 'lessons/arcs',
    CCD: 'lessons/fast-balls',
    restitution: 'lessons/bouncing',
    restit: 'lessons/bouncing',
    restitusion: 'lessons/bouncing',
    'what is a dot product?': 'lessons/dot-product',
    normalize: 'lessons/vectors',
    点乘: 'lessons/dot-product',
    sausage: 'lessons/ball-against-arc',
    decodeScene: 'manual/',
  },
  'zh/': {
    '圆弧 弦': 'lessons/arcs',
    圆弧的弦: 'lessons/arcs',
    连续碰撞: 'lessons/fast-balls',
    点乘: 'lessons/dot-product',
    向量点乘: 'lessons/dot-product',
    什么是点积: 'lessons/dot-product',
    恢复系数: 'lessons/bouncing',
    穿模: 'lessons/tunnelling',
    浮点误差: 'lessons/floating-point',
    垂线段最短: 'lessons/fast-balls',
    'dot product': 'lessons/dot-product',
    SCENE_LIMITS: 'manual/scene-format',
  },
};

test.each([
  ['', 'Search', 'arc chord', ['Arcs', 'chords']],
  ['zh/', '搜索', '圆弧 弦', ['圆弧', '弦']],
] as const)('search from "/%s" puts the right page first', async (home, button, typed, marked) => {
  const page = await awake(await visit(home));
  await page.getByRole('button', { name: button }).click();
  await page.locator('.rp-search-panel__input').fill(typed);
  const first = page.locator('.rp-suggest-item a').first();
  await first.waitFor();
  expect(await first.locator('.rp-suggest-item__mark').allTextContents()).toEqual(marked);

  const index = await page.locator('link[href*=search_index]').getAttribute('href');
  const find = createFinder(await (await fetch(new URL(index ?? '', site.url))).json());
  const misses = Object.entries(FIRST[home])
    .map(([query, route]) => [query, route, find(query)[0]?.section.link])
    .filter(([, route, link]) => !link?.startsWith(`/${home}${route}`));
  expect(misses).toEqual([]);
  for (const query of ['', ' ', '([*\\', 'xylophone', '鲸鱼']) expect(find(query)).toEqual([]);
  const rows = find(typed).map((found) => suggestionOf(found, typed));
  expect(rows.filter((row) => row.highlightInfoList.length === 0)).toEqual([]);

  await page.keyboard.press('Enter');
  await expect.poll(() => page.url()).toContain(`${site.url}${home}lessons/arcs`);
});
