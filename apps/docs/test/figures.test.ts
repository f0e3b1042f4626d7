import { LocaleProvider } from '@carom/react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { type Random, seeded } from '../../../packages/core/test/support/random.ts';
import { KeptContext } from '../src/parts/kept.ts';
import { equationsIn } from './calculator.ts';

vi.mock('@rspress/core/runtime', () => ({ withBase: (path: string) => path }));

const onGrid = (random: Random) => ({ x: Math.round(random(-6, 6)), y: Math.round(random(-3, 3)) });
const visits = (random: Random) => ({ at: onGrid(random), visited: [] });

// Each figure that prints a sum, the state that the reader sets, and states near its borders.
const FIGURES: [string, string, (random: Random) => unknown][] = [
  ['vectors/Length', 'length.visits', visits],
  ['vectors/Unit', 'unit.visits', visits],
  ['dot-product/AheadOrBehind', 'aheadOrBehind.visits', visits],
  ['overlap/Apart', 'apart.center', (random) => ({ x: 106 + random(-0.1, 0.1), y: 84 })],
  ['fast-balls/Compare', 'compare.center', (random) => ({ x: 160, y: 124 + random(-0.1, 0.1) })],
];

test.each(FIGURES)('what %s prints works out on a calculator', async (path, name, sample) => {
  const [lesson, figure = ''] = path.split('/');
  const Figure = (await import(`../src/lessons/${lesson}/${figure}.tsx`))[figure];
  const random = seeded(7);
  const equations = Array.from({ length: 80 }, () => {
    const kept = createElement(
      KeptContext,
      { value: new Map([[name, sample(random)]]) },
      createElement(Figure),
    );
    const html = renderToStaticMarkup(createElement(LocaleProvider, { locale: 'en' }, kept));
    const status = /role="status".*?>([^<]+)</.exec(html)?.[1] ?? '';
    return equationsIn(status.replace('&lt;', '<').replace('&gt;', '>'));
  }).flat();
  expect(new Set(equations.map(({ equation }) => equation)).size).toBeGreaterThan(10);
  expect(equations.filter(({ holds }) => !holds)).toEqual([]);
});

test('the calculator finds sums that do not work out', () => {
  const text =
    'So √(111.8² − 111.8²) = 0.8354, d = 64 px > 64 px = R + r, and (1, 2) ÷ 2.2 = (0.45, 0.89). But 1 / 3 = 0.33.';
  expect(equationsIn(text).map(({ holds }) => holds)).toEqual([false, false, false, true]);
});
