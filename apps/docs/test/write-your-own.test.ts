import { vec } from '@carom/core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { asKind } from '../src/bugs/exhibits/outcome.ts';
import { sweepBall } from '../src/lessons/fast-balls/sweep-ball.ts';
import { createDraftStore, keyOf } from '../src/write-your-own/drafts.ts';
import { check, type Report } from '../src/write-your-own/grading/check.ts';
import { familiesOf } from '../src/write-your-own/grading/families.ts';
import { mistakeIn } from '../src/write-your-own/grading/grade.ts';
import type { Job } from '../src/write-your-own/sandbox/protocol.ts';
import { createVec } from '../src/write-your-own/sandbox/reader-vec.ts';
import { runJob } from '../src/write-your-own/sandbox/run-job.ts';
import { runWithLimit, type Sandbox, SECONDS_PER_CALL } from '../src/write-your-own/sandbox/run.ts';
import { SOLUTIONS } from '../src/write-your-own/solutions.ts';
import { type Stage, STAGES } from '../src/write-your-own/stages.ts';
import { WORDS } from '../src/write-your-own/words.ts';

/** The worker's code without its walls, which the site's test tries in a browser. */
const inProcess: Sandbox = (job, onMessage) => {
  queueMicrotask(() => runJob(job, createVec(), onMessage));
  return () => undefined;
};

const marked = (stage: Stage, code: string) =>
  check(stage, { ...SOLUTIONS, [stage]: code }, (job) =>
    runWithLimit(inProcess, job, new AbortController().signal),
  );

function failing(report: Report) {
  if ('problem' in report) throw new Error(JSON.stringify(report.problem));
  return report.grades.filter(({ passed, total }) => passed < total);
}

describe.each(STAGES)('the %s stage', (stage) => {
  test('has several cases in every family', () => {
    const thin = familiesOf(stage).filter(({ cases }) => cases.length < 4);
    expect(thin.map(({ name }) => name)).toEqual([]);
  });

  test('passes its solution', async () => {
    expect(failing(await marked(stage, SOLUTIONS[stage]))).toEqual([]);
  });

  test.each(['en', 'zh'] as const)('runs its starter in "%s", and fails it', async (language) => {
    const [first] = failing(await marked(stage, WORDS[language].starters[stage]));
    expect(first?.failure?.reply.answer.kind).toBe('time');
  });
});

test('the code of the lesson on fast balls passes the circle stage', () => {
  const cases = familiesOf('circle').flatMap((family) => family.cases);
  const mistakes = cases.map((one) =>
    mistakeIn({ kind: 'time', t: sweepBall(one.ball, one.v, asKind('circle', one.shape)) }, one),
  );
  expect(new Set(mistakes)).toEqual(new Set([null]));
});

test('the schoolbook quadratic is right but for a ball far away', async () => {
  const code = `const sweepCircle = ({ center, radius }, v, circle) => {
    const d = vec.sub(center, circle.center);
    const [a, b] = [vec.dot(v, v), 2 * vec.dot(d, v)];
    const discriminant = b * b - 4 * a * (vec.dot(d, d) - (radius + circle.radius) ** 2);
    if (b >= 0 || discriminant <= 0) return null;
    const t = Math.max(0, (-b - Math.sqrt(discriminant)) / (2 * a));
    return t <= 1 ? t : null;
  };`;
  expect(failing(await marked('circle', code)).map(({ name }) => name)).toEqual(['far']);
});

test.each([
  ['circle', 'headOn', 'late', 'along - moveBack', 'along + moveBack'],
  ['circle', 'offCentre', 'early', 'Math.sqrt((reach - h) * (reach + h))', 'reach'],
  ['circle', 'short', 'range', 't <= 1 ? t : null', 't'],
  ['circle', 'behind', 'phantom', 'if (along <= 0) return null;', ''],
  ['circle', 'frameEdge', 'missed', 't <= 1', 't < 1'],
  ['circle', 'graze', 'phantom', 'h >= reach', 'h > reach'],
  [
    'circle',
    'sinking',
    'range',
    'Math.max(0, (along - moveBack) / length)',
    '(along - moveBack) / length',
  ],
  ['circle', 'still', 'phantom', 'if (length === 0) return null', 'if (length === 0) return 0'],
  ['segment', 'otherSide', 'missed', '-Math.sign(height) *', '-(height > 0) *'],
  ['segment', 'pastTheEnd', 'phantom', ' && place(t) >= 0 && place(t) <= 1', ''],
  ['segment', 'ends', 'missed', 'times.push(last)', ''],
  ['segment', 'greedyEnd', 'phantom', ' && place(first) <= 0', ''],
  ['segment', 'noLength', 'missed', 'return atEnd(start)', 'return null'],
  ['arc', 'inside', 'missed', 'length + step', 'length - step'],
  ['arc', 'gap', 'phantom', 'if (isOnArc(outside)) ', ''],
  ['arc', 'ends', 'missed', 'if (t !== null) times.push(t);', ''],
  [
    'arc',
    'wrap',
    'missed',
    '(((deg - startDeg) % 360) + 360) % 360',
    '(deg < startDeg ? NaN : deg - startDeg)',
  ],
  ['arc', 'ring', 'missed', 'endDeg - startDeg >= 360', 'false'],
  ['arc', 'tangent', 'missed', 'h <= reach', 'h < reach'],
] as const)(
  'a slip in the %s stage opens the family "%s"',
  async (stage, family, mistake, right, wrong) => {
    const [first] = failing(await marked(stage, SOLUTIONS[stage].replace(right, wrong)));
    expect([first?.name, first?.failure?.mistake]).toEqual([family, mistake]);
  },
);

test.each([
  ['', { kind: 'shape', text: 'undefined' }],
  ['return { t: NaN };', { kind: 'shape', text: '{"t":"NaN"}' }],
  ['return "0.5";', { kind: 'shape', text: '"0.5"' }],
  ['return false;', { kind: 'shape', text: 'false' }],
  ['return Promise.resolve(0);', { kind: 'shape', text: 'Promise' }],
  ['const a = {}; a.a = a; return a;', { kind: 'shape', text: 'object' }],
  [
    '\n\nreturn nope;',
    {
      kind: 'threw',
      message: 'ReferenceError: nope is not defined',
      place: { stage: 'circle', line: 3 },
    },
  ],
])('the body %j is reported for what it is', async (body, answer) => {
  const [first] = failing(await marked('circle', `function sweepCircle() { ${body} }`));
  expect(first?.failure?.reply.answer).toEqual(answer);
});

test.each([
  ['function sweepCircle() {\n  return 1 +;\n}', { kind: 'syntax', place: { line: 2 } }],
  ['export function sweepCircle() {}', { kind: 'module' }],
  ['function sweepcircle() {}', { kind: 'missing', message: 'sweepCircle' }],
  ['\nnull.x;', { kind: 'threw', place: { line: 2 } }],
])('%j cannot be marked, and the report says why', async (code, problem) => {
  expect(await marked('circle', code)).toMatchObject({ problem });
});

test('logs belong to their case, and changing the arguments spoils no other case', async () => {
  const logging = 'function sweepCircle(ball) { console.log("r", ball.radius); return null; }';
  const [first] = failing(await marked('circle', logging));
  expect(first?.failure?.reply.logs).toEqual([`r ${first?.failure?.case.ball.radius}`]);
  const vandal = SOLUTIONS.circle.replace('const along', 'circle.center.x = NaN; const along');
  expect(failing(await marked('circle', vandal))).toEqual([]);
});

test('the reader’s vec agrees with the core’s', () => {
  const [a, b] = [
    { x: 3, y: -4 },
    { x: -7, y: 2 },
  ];
  const results = (v: typeof vec) =>
    [
      v.add(a, b),
      v.sub(a, b),
      v.scale(a, 3),
      v.addScaled(a, b, 3),
      v.lerp(a, b, 0.3),
      v.dot(a, b),
      v.cross(a, b),
      v.length(a),
      v.distance(a, b),
      v.unit(a),
      v.unit({ x: 0, y: 0 }),
      v.leftNormal(a),
      v.rotate(a, 50),
      v.fromDeg(200, 2),
      v.fromDeg(270),
      v.toDeg(a),
    ].flatMap((value) => (typeof value === 'number' ? value : [value.x, value.y]));
  expect(results(createVec())).toEqual(results(vec).map((value) => expect.closeTo(value, 12)));
});

describe('the time limit', () => {
  afterEach(() => vi.useRealTimers());
  const LIMIT = SECONDS_PER_CALL * 1000;

  function start() {
    vi.useFakeTimers();
    const job: Job = { sources: [], questions: familiesOf('circle')[0]?.cases.slice(0, 3) ?? [] };
    const [close, controller] = [vi.fn<() => void>(), new AbortController()];
    let listener: (data: unknown) => void;
    const open: Sandbox = (_job, onMessage) => {
      listener = onMessage;
      return close;
    };
    const result = runWithLimit(open, job, controller.signal);
    const sendAfter = (wait: number, type: string) => {
      vi.advanceTimersByTime(wait);
      listener({ type, t: null });
    };
    return { result, sendAfter, close, controller };
  }

  test('spares a slow start, and a run that is slow but keeps answering', async () => {
    const { result, sendAfter } = start();
    sendAfter(10 * LIMIT, 'started');
    for (const type of ['loaded', 'time', 'time', 'time']) sendAfter(0.9 * LIMIT, type);
    expect(await result).toMatchObject({
      replies: Array.from({ length: 3 }, () => ({ answer: { t: null } })),
    });
  });

  test('names the case that never ends, and closes the sandbox', async () => {
    const { result, sendAfter, close } = start();
    for (const type of ['started', 'loaded', 'time']) sendAfter(0, type);
    vi.advanceTimersByTime(LIMIT);
    expect(await result).toMatchObject({ replies: [{}, { answer: { kind: 'endless' } }] });
    expect(close).toHaveBeenCalledOnce();
  });

  test('gives way to the Stop button', async () => {
    const { result, close, controller } = start();
    controller.abort(new Error('stopped'));
    await expect(result).rejects.toThrow('stopped');
    expect(close).toHaveBeenCalledOnce();
  });
});

test.each([
  ['sweepSegment@', 'segment'],
  ['sweepCircle@\\nsweepSegment@', 'circle'],
])(
  'an error as WebKit gives it, with the stack %s, is placed by its line',
  async (stack, stage) => {
    const code = `function sweepSegment() { throw Object.assign(new Error(), { stack: '${stack}', line: 7 }); }`;
    const [family] = failing(await marked('segment', code));
    expect(family?.failure?.reply.answer).toMatchObject({ place: { stage, line: 7 } });
  },
);

describe('drafts', () => {
  const draft = { code: 'mine', passed: true };
  const storeOn = (items: Map<string, string>) =>
    createDraftStore(() => ({
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, text) => void items.set(key, text),
    }));

  test('version 1 is written, and read, in this exact form', () => {
    const stored = new Map([
      ['carom:write-your-own:arc', '{"version":1,"code":"mine","passed":true}'],
    ]);
    const written = new Map<string, string>();
    storeOn(written).save('arc', draft);
    expect(written).toEqual(stored);
    expect(storeOn(stored).load('arc')).toEqual(draft);
  });

  test.each(['{"version":2,"text":"later"}', '{broken', 'null'])(
    '%s is put aside, not lost',
    (text) => {
      const items = new Map([[keyOf('arc'), text]]);
      expect(storeOn(items).load('arc')).toBeNull();
      storeOn(items).save('arc', draft);
      expect(items.get(`${keyOf('arc')}:unread`)).toBe(text);
    },
  );

  test('with storage blocked, a draft lasts for the visit', () => {
    const store = createDraftStore(() => {
      throw new Error('blocked');
    });
    expect([store.load('arc'), store.isKept()]).toEqual([null, true]);
    store.save('arc', draft);
    expect([store.load('arc'), store.isKept()]).toEqual([draft, false]);
  });
});
