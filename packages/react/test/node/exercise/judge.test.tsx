import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Exercise, judgeExercise, type ExerciseProps } from '../../../src/index.ts';

const NUMBER = {
  kind: 'number',
  question: '?',
  answer: -0.75,
  mistakes: [{ value: 0.75, hint: 'sign' }],
  hint: 'other',
} as const;
const PREDICT = {
  kind: 'predict',
  question: '?',
  choices: [
    { value: 'a', label: 'A', hint: 'not a' },
    { value: 'b', label: '<b>' },
  ],
  answer: 'b',
} as const;
const RIGHT = { verdict: 'right' };

test.each(['-0.75', ' −.75 ', '-3/4', '3 / -4', '－３／４', '-0,75', '-0.755', -0.75])(
  '%j is read as the answer',
  (given) => {
    expect(judgeExercise(NUMBER, given)).toEqual(RIGHT);
  },
);

test.each(['', 'abc', '1/0', '0/0', '1/2/3', '3/', '1e999', NaN])('%j is no number', (given) => {
  expect(judgeExercise(NUMBER, given)).toEqual({ verdict: 'unreadable' });
});

test('a known mistake gets its own hint, and any other the general one', () => {
  expect(judgeExercise(NUMBER, '0.75')).toEqual({ verdict: 'wrong', hint: 'sign' });
  expect(judgeExercise(NUMBER, '-0.76')).toEqual({ verdict: 'wrong', hint: 'other' });
});

test('a tolerance includes its own edge, and may be 0', () => {
  expect(judgeExercise({ ...NUMBER, answer: 0.33, tolerance: 0.01 }, '0.34')).toEqual(RIGHT);
  expect(judgeExercise({ ...NUMBER, tolerance: 0 }, '-0.7501').verdict).toBe('wrong');
});

test('a prediction is judged by its value', () => {
  expect(['b', 'a', ''].map((given) => judgeExercise(PREDICT, given))).toEqual([
    RIGHT,
    { verdict: 'wrong', hint: 'not a' },
    { verdict: 'unreadable' },
  ]);
});

test.each<[object, string]>([
  [{ ...NUMBER, answer: NaN }, 'answer must be a finite number, but is NaN'],
  [{ ...NUMBER, tolerance: -1 }, 'tolerance must be 0 or more, but is -1'],
  [{ ...NUMBER, mistakes: [{ value: Infinity }] }, 'mistakes.0.value must be a finite number'],
  [{ ...PREDICT, answer: 'c' }, 'answer must be one of'],
  [{ ...PREDICT, choices: undefined }, 'choices must be a list, but is undefined'],
  [{ ...PREDICT, choices: [...PREDICT.choices, { value: 'a' }] }, 'choices.2.value must be unique'],
  [{ kind: 'drag' }, 'judge must be a function, but is undefined'],
  [{ kind: 'essay' }, 'kind must be'],
])('a faulty exercise names its field, and shows that in place: %#', (faulty, message) => {
  const exercise = faulty as ExerciseProps;
  expect(() => judgeExercise(exercise, '')).toThrow(message);
  expect(renderToStaticMarkup(<Exercise {...exercise} />).split('role="alert"')[1]).toContain(
    message,
  );
});

test('a server’s HTML escapes text, and keeps the answer for a reader with no JavaScript', () => {
  const html = renderToStaticMarkup(<Exercise {...PREDICT} locale="zh" explanation="Because." />);
  expect(html).toMatch(/<noscript>.*答案：&lt;b&gt;.*Because\..*<\/noscript>/);
});
