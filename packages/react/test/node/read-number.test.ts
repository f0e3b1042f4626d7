import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNumber } from '../../src/index.ts';
import { formatNumber } from '../../src/words/numbers.ts';
import { SEEDED } from './arbitraries.ts';

test.each<[number, string[]]>([
  [
    1200,
    [
      '1,200',
      '1 200',
      '1\u202f200',
      '1’200',
      '１，２００',
      '1.2e3',
      '1.2 × 10³',
      '1,2x10^3',
      '1200.',
      '1,200.00',
      '1.200,0',
      '1.2*10**3',
    ],
  ],
  [1_200_000, ['1,200,000', '1.200.000', '1 200 000', '12,00,000']],
  [
    0.44,
    [
      't = 0.44',
      't≈.44',
      't: 0,44',
      '44%',
      '44 ％',
      '0。44',
      '约0.44',
      't = 11/25 = 0.44',
      '0.44.',
      '44 per cent',
      '4.4×10⁻¹',
    ],
  ],
  [-31, ['- 31', '−31', '–31', '（－３１）', '负31', '(q − A) · k = -31', '\u200e-31']],
  [105, ['105度', '105°', '105º', '105 degrees', '+105 deg.']],
  [3, ['3 s', '3s', '3 秒', '3 Seconds', '3 m/s²', '3 kg·m/s', 'p2 = 3', '3 个']],
  [1.5, ['1½', '1 1/2', '3 / 2', '3÷2', '1,5', '1.500', '-3/-2']],
  [0.125, ['0,125', '⅛', '12.5%']],
  [0.07, ['7%']],
  [1000, ['10³', '10^3']],
])('%d is read however it is typed', (value, texts) => {
  for (const text of texts) expect(readNumber(text), text).toEqual({ value });
});

test.each<[string, string[]]>([
  ['empty', ['', ' ']],
  ['no-digits', ['abc', '-', '三', 'x3', '--3', '3 = t', '<3']],
  [
    'several',
    ['1 2', '3, 4', '(3, 4)', '1,2,3', '1.2.3', '3 or 4', 'x = 3, y = 4', '12 34', '3:4', '1,20.5'],
  ],
  ['sum', ['1+2', '2 * 3', '√2', '2π', '5²', '1/2/3', '3/', '3-4', '0x10', 'sqrt(2)']],
  ['zero-divisor', ['1/0', '0/0']],
  ['too-large', ['1e999', '1/1e999', '1'.repeat(1e6)]],
  ['unit', ['12abc', '3k', '3万', '3 million', '1e', '3!']],
])('what is %s is not read', (problem, texts) => {
  for (const text of texts) expect(readNumber(text).problem, text.slice(0, 20)).toBe(problem);
});

test('a unit must be the one asked for, by any of its names', () => {
  const read = (text: string, unit: string) => readNumber(text, { unit });
  expect(read('1200 px/s', 'pixels a second')).toEqual({ value: 1200 });
  expect(read('1200像素每秒', 'pixels a second')).toEqual({ value: 1200 });
  expect(read('9.8 m/s^2', 'm/s²')).toEqual({ value: 9.8 });
  expect(read('44%', '%')).toEqual({ value: 44 });
  expect(read('2 Wh', 'Wh')).toEqual({ value: 2 });
  expect(read('3 ms', 's')).toEqual({ problem: 'unit', text: 'ms' });
  expect(read('3 ms', 'm')).toEqual({ problem: 'unit', text: 'ms' });
  expect(read('3 kN', 'N')).toEqual({ problem: 'unit', text: 'kN' });
  expect(read('3%', 's')).toEqual({ problem: 'unit', text: '%' });
});

test('the reader’s decimal sign settles what could be read two ways', () => {
  const read = (text: string) => readNumber(text, { decimalSign: ',' }).value;
  expect(['1,200', '1.200', '1.25', '0.125'].map(read)).toEqual([1.2, 1200, 1.25, 0.125]);
});

test('a number can be typed back as the kit shows it, and as these languages write it', () => {
  fc.assert(
    fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) => {
      expect(readNumber(formatNumber(value, 17))).toEqual({ value: value + 0 });
    }),
    SEEDED,
  );
  const locales = fc.constantFrom('en', 'en-IN', 'de', 'de-CH', 'fr', 'sv', 'zh-u-nu-fullwide');
  fc.assert(
    fc.property(fc.integer(), fc.nat(3), locales, (whole, places, locale) => {
      const value = whole / 10 ** places + 0;
      const decimalSign = (1.5).toLocaleString(locale)[1];
      expect(readNumber(value.toLocaleString(locale), { decimalSign })).toEqual({ value });
    }),
    SEEDED,
  );
});

test('any text gives a finite number or a problem', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0019.,  -/e^%=(s½³'.split('')) });
  fc.assert(
    fc.property(text, (typed) => {
      const { value, problem } = readNumber(typed);
      expect(Number.isFinite(value)).toBe(problem === undefined);
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});
