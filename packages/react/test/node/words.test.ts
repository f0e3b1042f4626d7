import { explainSweep, sweep, type Shape } from '@carom/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formulaOf } from '../../src/controls/formula-of.ts';
import { createWords, describeScene, describeSweep } from '../../src/index.ts';
import { resolveLocale, wordsFrom } from '../../src/index.ts';
import { describeStep } from '../../src/sweep/describe-step.ts';
import { scene, SEEDED } from './arbitraries.ts';

const [en, zh] = [createWords(), createWords({ locale: 'zh-Hans-CN' })];
const BALL = { center: { x: 0, y: 0 }, radius: 5 };
const disc = (x: number, y: number): Shape => ({ kind: 'circle', center: { x, y }, radius: 10 });
const arc = (x: number, y: number, startDeg: number, endDeg: number): Shape => ({
  kind: 'arc',
  center: { x, y },
  radius: 20,
  startDeg,
  endDeg,
});
const wall = (x1: number, y1: number, x2: number, y2: number): Shape => ({
  kind: 'segment',
  start: { x: x1, y: y1 },
  end: { x: x2, y: y2 },
});

test('a language with no texts is English, and says so', () => {
  // A tag for private use, which no translation will take.
  const locale = 'qaa';
  expect(createWords({ locale }).locale).toBe('en');
  expect(createWords({ locale, messages: { 'control.next': 'Suivant' } }).locale).toBe(locale);
});

test.each([
  ['zh-Hans-CN', 'zh'],
  ['ZH_tw', 'zh'],
  ['pt-br-x-school', 'pt-BR'],
  ['pt-PT', 'pt'],
  ['zha', 'en'],
  ['constructor', 'en'],
  ['', 'en'],
])('the locale %j is served by %s', (locale, language) =>
  expect(resolveLocale(locale, ['en', 'zh', 'pt', 'pt-BR'])).toBe(language),
);

test('a plural follows the rules of the language that its text is in', () => {
  const catalogue = {
    en: { balls: '{n, plural, one {# ball} other {# balls}} in {place}' },
    pl: { balls: '{n, plural, =0 {brak} one {# kula} few {# kule, {place}} other {# kul}}' },
    fr: {},
  };
  const said = (locale: string) =>
    [0, 1, 3, 5].map((n) => wordsFrom(catalogue, { locale }).say('balls', { n, place: '#{n}' }));
  expect(said('pl')).toEqual(['brak', '1 kula', '3 kule, #{n}', '5 kul']);
  expect(said('fr').slice(0, 2)).toEqual(['0 balls in #{n}', '1 ball in #{n}']);
  expect(said('pl-?')[3]).toBe('5 kul');
});

test.each<[Shape[], string]>([
  [[], 'Miss: there is nothing in the way.'],
  [[disc(50, 0)], 'Hit at t = 0.35: the ball meets the obstacle.'],
  [[disc(115.001, 0)], 'Miss: the move ends before the ball reaches the obstacle.'],
  [[disc(114.999, 0)], 'Hit at t = 0.99999: the ball meets the obstacle.'],
  [[disc(-50, 0)], 'Miss: the obstacle lies behind the ball.'],
  [[disc(50, 40), disc(50, 15)], 'Miss: the ball only grazes obstacle 2, which does not stop it.'],
  [[disc(-12, 0)], 'Miss: the ball is already on its way out of the obstacle.'],
  [[wall(0, 20, 90, 20)], 'Miss: the ball moves parallel to the wall.'],
  [[wall(50, 20, 50, 90)], 'Miss: the ball passes wide of the wall.'],
  [[arc(50, 15, 0, 180)], 'Miss: the ball crosses the circle of the arc only where it is open.'],
  // The circle R + r is grazed, but where the arc is not.
  [[arc(50, 25, 0, 180)], 'Miss: the ball passes wide of the arc.'],
  [[arc(200, 15, 0, 180)], 'Miss: the ball passes wide of the arc.'],
  [[arc(50, 0, 190, 170)], 'Hit at t = 0.267: the ball meets both ends of the arc at once.'],
])('the status says what happens and why: %#', (obstacles, expected) => {
  expect(describeSweep(BALL, { x: 100, y: 0 }, obstacles)).toBe(expected);
});

test('every scene is explained in whole sentences, in both languages, and as the solver has it', () => {
  fc.assert(
    fc.property(scene, (given) => {
      const {
        balls: [ball = { ...BALL, velocity: BALL.center }],
        obstacles,
      } = given;
      const { steps } = explainSweep(ball, ball.velocity, obstacles);
      expect(describeScene(given).startsWith('Hit')).toBe(
        sweep(ball, ball.velocity, obstacles) !== null,
      );
      for (const words of [en, zh]) {
        const sentences = [
          describeScene(given, { words }),
          describeScene(given, { words, endsOnly: true }),
          ...steps.map((step) => describeStep(step, obstacles, words)),
        ];
        const formulas = steps
          .flatMap((step) => formulaOf(step, words).flat(2))
          .map(({ text }) => text);
        expect(sentences.filter((sentence) => !/[.。]$/.test(sentence))).toEqual([]);
        expect([...sentences, ...formulas].join()).not.toMatch(
          /NaN|Infinity|undefined|null|[{}[\]]/,
        );
      }
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});
