import { drawActivity, judgeResponse, parseActivity, type DrawnQuestion } from '@carom/activity';
import type { Vec } from '@carom/core';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../config/languages.ts';
import { readyActivities } from '../src/homework/ready.ts';

type Numbers = (path: string) => number;
const G = 9.81;
const { sqrt, asin, PI } = Math;
const carts = (n: Numbers) =>
  [n('balls.0.mass'), n('balls.1.mass'), n('balls.0.velocity.x')] as const;
const y = (n: Numbers) => n('balls.0.center.y');
const v = (n: Numbers) => n('balls.0.velocity.x');

/** Each answer as a student would work it out, from the numbers in the text. A place gives its x. */
const BY_HAND: Record<string, ((n: Numbers) => number) | null>[] = [
  {
    time: (n) => (10 - sqrt(9 - n('obstacles.0.center.y') ** 2)) / v(n),
    place: (n) => 10 - sqrt(9 - n('obstacles.0.center.y') ** 2),
    first: (n) => (n('obstacles.0.center.y') < 2 ? 0 : n('obstacles.1.center.y') > -2.5 ? 1 : 2),
  },
  {
    inside: (n) => (8 + sqrt(9 - y(n) ** 2)) / v(n),
    end: (n) => n('obstacles.0.center.x') - sqrt(1 - (4 - y(n)) ** 2),
    bank: null,
  },
  {
    way: (n) => (carts(n)[0] > carts(n)[1] ? 0 : 1),
    speed: (n) => ((a, b, u) => (2 * a * u) / (a + b))(...carts(n)),
    lost: (n) =>
      ((a, b, u) => ((a * b) / (a + b) / 2) * u ** 2 * (1 - n('restitution') ** 2))(...carts(n)),
  },
  {
    time: (n) => (1.5 - sqrt(0.04 - y(n) ** 2)) / v(n),
    angle: (n) => (-asin(y(n) / 0.2) * 180) / PI,
    speed: (n) => (v(n) * y(n)) / 0.2,
  },
  {
    fall: (n) => sqrt((2 * y(n)) / G),
    rebound: (n) => n('restitution') * sqrt(2 * G * y(n)),
    second: (n) => 0.3 + 0.7 * (1 + 2 * n('restitution')) * sqrt((2 * y(n)) / G),
  },
  {
    winner: () => 0,
    speed: (n) => (-n('gravity.y') * 0.28) / 1.4,
    distance: (n) => ((-n('gravity.y') * 0.28) / 4) * 1.2 ** 2,
  },
  { speed: (n) => sqrt(2 * G * y(n)), energy: (n) => n('balls.0.mass') * G * y(n), least: () => 2 },
  {
    impulse: (n) => 2 * n('balls.0.mass') * v(n),
    piston: (n) => v(n) - 2 * n('outlines.0.velocity.x'),
    squeezed: () => 2,
  },
];

function errorOf(question: DrawnQuestion, byHand: (typeof BY_HAND)[0][string] | undefined) {
  const { answer, values, ask } = question;
  if (byHand === null) return judgeResponse(question, answer).isRight ? 0 : 1;
  const expected = byHand?.((path) => values[path] ?? NaN) ?? NaN;
  const found = ask.kind === 'place' ? (answer as Vec).x : (answer as number);
  return Math.abs(found - expected) / (Math.abs(expected) || 1);
}

describe.each(
  readyActivities('en').map((activity, place) => [activity.title, activity, place] as const),
)('%s', (_title, activity, place) => {
  test('has the answers of mechanics, for each student', () => {
    for (let student = 1; student <= 12; student++) {
      for (const question of drawActivity(activity, `${student}`).questions)
        expect(
          errorOf(question, BY_HAND[place]?.[question.id]),
          `${question.id} ${student}`,
        ).toBeLessThan(1e-3);
    }
  });

  test.each(LANGUAGES)('can be set in "%s", with the same numbers in its text', (language) => {
    const paths = ({ questions }: typeof activity) =>
      questions.map(({ text }) => text.match(/\{[a-z][\w.]+\}/g)?.toSorted());
    expect(paths(parseActivity(readyActivities(language)[place]))).toEqual(paths(activity));
  });
});
