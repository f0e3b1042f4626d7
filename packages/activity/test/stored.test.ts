import {
  ACTIVITY_LIMITS,
  drawActivity,
  encodeActivity,
  markResult,
  parseActivity,
  parseResult,
  readActivity,
  scoreAnswers,
  toCsv,
  writeResult,
  type Activity,
} from '@carom/activity';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { hash } from '../src/format/hash.ts';
import { answersIn, readResume, writeResume } from '../src/results/resume.ts';
import { errorOf, fixture, HOMEWORK } from './support.ts';

// The fixtures are what version 1 wrote. They never change.
const LINK = fixture('link-1.txt').trim();
const RESULT = parseResult(fixture('result-1.json'));
const STATUSES = ['right', 'open', 'wrong', 'right'];
const statuses = ({ marks }: { marks: readonly { status: string }[] }) =>
  marks.map(({ status }) => status);
const withFirst = (change: object): Activity => ({
  ...HOMEWORK,
  questions: HOMEWORK.questions.map((one, index) => (index === 0 ? { ...one, ...change } : one)),
});

describe('a link', () => {
  it('of version 1 opens, alone, in an address, or wrapped by mail', () => {
    const wrapped = LINK.replace(/.{70}/g, '$&%0D\n');
    for (const text of [LINK, `https://example.org/activity.html?lang=zh#${LINK}`, `${wrapped}.`])
      expect(readActivity(text)).toEqual(HOMEWORK);
    expect(parseActivity(fixture('activity-1.json'))).toEqual(HOMEWORK);
  });

  it('holds any text', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (title) => {
        expect(readActivity(encodeActivity({ ...HOMEWORK, title })).title).toBe(title);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('says whether it is cut, damaged or newer', () => {
    for (let length = 3; length < LINK.length; length += 1 + (LINK.length - length > 20 ? 36 : 0))
      expect(errorOf(() => readActivity(LINK.slice(0, length)))).toMatchObject({
        code: 'cut-link',
      });
    for (const damaged of [
      LINK.slice(0, 50) + LINK.slice(51),
      `${LINK.slice(0, 50)}!${LINK.slice(51)}`,
    ])
      expect(errorOf(() => readActivity(damaged))).toMatchObject({ code: 'damaged-link' });
    expect(errorOf(() => readActivity(LINK.replace('a1', 'a2')))).toMatchObject({
      code: 'newer-version',
    });
  });

  it('is refused if it swells past the limit', () => {
    const body = Buffer.from(deflateSync(new Uint8Array(3 * ACTIVITY_LIMITS.bytes))).toString(
      'base64url',
    );
    const link = `a1.${body.length}.${body}.${hash(body).toString(16).padStart(8, '0')}`;
    expect(errorOf(() => readActivity(link))).toMatchObject({ code: 'too-large' });
  });
});

describe('resume data', () => {
  const work = readResume(fixture('resume-1.txt').trim()) ?? new Map();
  const resumed = (activity: Activity) => {
    const drawn = drawActivity(activity, 'ada');
    return statuses(scoreAnswers(drawn, answersIn(drawn, work)));
  };

  it('of version 1 outlasts new words and a new order, but not a new answer', () => {
    expect(resumed(HOMEWORK)).toEqual(STATUSES);
    expect(resumed(withFirst({ text: 'Reworded', points: 5 }))).toEqual(STATUSES);
    expect(resumed({ ...HOMEWORK, questions: HOMEWORK.questions.toReversed() })).toEqual(
      STATUSES.toReversed(),
    );
    expect(resumed(withFirst({ ask: { kind: 'number', of: 'time' } }))).toEqual([
      'untried',
      ...STATUSES.slice(1),
    ]);
  });

  it('fits 4,096 characters at the limits, with every digit kept', () => {
    const longest = -0.0000012345678901234567;
    const entry = { tries: ACTIVITY_LIMITS.tries, response: { x: longest, y: longest } };
    const full = new Map(
      Array.from({ length: ACTIVITY_LIMITS.questions }, (_, n) => [
        (2 ** 32 - 1 - n).toString(36),
        entry,
      ]),
    );
    expect(`${longest}`).toHaveLength(25);
    expect(writeResume(full).length).toBeLessThanOrEqual(4096);
    expect(readResume(writeResume(full))).toEqual(full);
  });

  it.each(['r2;a,1,2', 'r1;a,1', 'r1;a,1,', 'r1;a,0,2', 'r1;a,1,x', '{}'])(
    'is not guessed at: %s',
    (text) => expect(readResume(text)).toBeNull(),
  );
});

describe('a result', () => {
  it('of version 1 is marked from its answers', () => {
    const { score, differing } = markResult(HOMEWORK, RESULT);
    expect(statuses(score)).toEqual(STATUSES);
    expect(score).toMatchObject({ points: 3, outOf: 5, hasPassed: true });
    expect(differing).toEqual([]);
  });

  it("is marked on the teacher's copy, whatever the student's says", () => {
    const easier = withFirst({ points: 99, ask: { kind: 'number', of: 'x' } });
    const answers = [{ id: 'speed', tries: 1, response: 6 }];
    const marked = markResult(HOMEWORK, parseResult(writeResult(easier, { ...RESULT, answers })));
    expect(marked).toMatchObject({ score: { points: 0, outOf: 5 }, differing: ['speed'] });
  });

  it.each<[object, string, string]>([
    [{ result: 2 }, 'newer-version', 'result'],
    [{ result: undefined }, 'missing-key', 'result'],
    [{ answers: [{ id: 'a', tries: 0, response: 1 }] }, 'out-of-range', 'answers.0.tries'],
    [{ answers: [{ id: 'a', tries: 1, response: [] }] }, 'wrong-type', 'answers.0.response'],
    [{ answers: [RESULT.answers[0], RESULT.answers[0]] }, 'duplicate-key', 'answers.1.id'],
  ])('names the field at fault: %j', (change, code, path) => {
    expect(errorOf(() => parseResult(JSON.stringify({ ...RESULT, ...change })))).toMatchObject({
      code,
      path,
    });
  });

  it('stays text in a CSV, where its numbers stay numbers', () => {
    const names = ['=1+1', ' @SUM(A1)', '-2', 'Li, "Ming"'];
    const results = names.map((name) => markResult(HOMEWORK, { ...RESULT, name }));
    const [head, ...rows] = toCsv(HOMEWORK, results).trimEnd().split('\r\n');
    expect(head).toMatch(
      /^\ufeffName,Seed,Points,Out of,Per cent,speed,speed answer,speed tries,where,/,
    );
    expect(rows.map((row) => row.split(',ada,')[0])).toEqual([
      "'=1+1",
      "' @SUM(A1)",
      "'-2",
      '"Li, ""Ming"""',
    ]);
    expect(rows[0]).toMatch(/,3,5,60,2,-\d\.\d+,2,0,"\(13, 2\)",1,0,Wall A,2,1,/);
    expect(toCsv(HOMEWORK, results, { decimalComma: true })).toMatch(/;3;5;60;2;-\d,\d+;2;/);
  });
});
