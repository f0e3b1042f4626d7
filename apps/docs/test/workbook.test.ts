import { expect, test } from 'vitest';
import { createDraftStore, keyOf } from '../src/write-your-own/drafts.ts';
import type { Report } from '../src/write-your-own/grading/check.ts';
import { type Stage, STAGES } from '../src/write-your-own/stages.ts';
import { Workbook } from '../src/write-your-own/workbook.ts';

const EN = { circle: 'en circle', segment: 'en segment', arc: 'en arc' };
const ZH = { circle: 'zh circle', segment: 'zh segment', arc: 'zh arc' };
const marks = (passed: number): Report => ({
  grades: [{ name: 'headOn', passed, total: 4, failure: null }],
});
const problem = (kind: 'syntax' | 'unavailable'): Report => ({
  problem: { kind, message: '', place: null },
});

/** Each call of the result is a new tab, or a reload, on the same storage. */
function browser(items = new Map<string, string>()) {
  const storage = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => void items.set(key, text),
  };
  return (own = EN) =>
    new Workbook(
      createDraftStore(() => storage),
      [own, EN, ZH],
    );
}
const type = (book: Workbook, stage: Stage, code: string) =>
  book.edit(stage, book.drafts[stage], code);
const standings = (book: Workbook) => STAGES.map((stage) => book.standing(stage));
function pass(book: Workbook, stage: Stage) {
  type(book, stage, `good ${stage}`);
  book.record(stage, book.drafts, marks(4));
}

test('a check of older code neither replaces nor marks what another tab wrote', () => {
  const open = browser();
  const [a, b] = [open(), open()];
  type(a, 'circle', 'old');
  const checked = a.drafts;
  type(b, 'circle', 'new');
  a.record('circle', checked, marks(4));
  expect([open().drafts.circle, open().standing('circle'), a.hasSetAside('circle')]).toEqual([
    'new',
    'open',
    false,
  ]);
});

test('typing in a tab that missed the news sets the other tab’s code aside', () => {
  const open = browser();
  type(open(), 'arc', 'old');
  type(open(), 'arc', 'new');
  open().edit('arc', 'old', 'old!');
  expect(open().drafts.arc).toBe('old!');
  open().bringBack('arc');
  expect(open().drafts.arc).toBe('new');
});

test('what "Start again" replaced comes back, tick and all, after a reload in another language', () => {
  const open = browser();
  pass(open(), 'circle');
  open().startAgain('circle');
  expect([open(ZH).isStarter('circle'), open(ZH).standing('circle')]).toEqual([true, 'open']);
  open(ZH).startAgain('circle');
  open(ZH).bringBack('circle');
  expect([open().drafts.circle, open().standing('circle'), open().hasSetAside('circle')]).toEqual([
    'good circle',
    'passed',
    false,
  ]);
});

test('typing, checking and starting again once more lose none of it', () => {
  const book = browser()();
  for (const code of ['first', 'second']) {
    type(book, 'segment', code);
    book.record('segment', book.drafts, marks(1));
    book.startAgain('segment');
  }
  type(book, 'segment', 'third');
  const brought = [1, 2, 3].map(() => (book.bringBack('segment'), book.drafts.segment));
  expect(brought).toEqual(['second', 'first', 'third']);
});

test('later stages keep their ticks only with the circle that earned them', () => {
  const open = browser();
  for (const stage of STAGES) pass(open(), stage);
  type(open(), 'circle', 'broken');
  expect(standings(open())).toEqual(['open', 'outdated', 'outdated']);
  pass(open(), 'circle');
  expect(standings(open())).toEqual(['passed', 'passed', 'passed']);
  open().startAgain('circle');
  expect(standings(open())).toEqual(['open', 'outdated', 'outdated']);
});

test('a check that could not start leaves a tick, and one that fails takes it', () => {
  const book = browser()();
  const after = (report: Report) => {
    pass(book, 'arc');
    book.record('arc', book.drafts, report);
    return book.standing('arc');
  };
  expect([problem('unavailable'), problem('syntax'), marks(3)].map(after)).toEqual([
    'passed',
    'open',
    'open',
  ]);
});

test('drafts of code and a tick alone open as they were, and follow the circle from then on', () => {
  const items = new Map(
    STAGES.map((stage) => [keyOf(stage), `{"version":1,"code":"my ${stage}","passed":true}`]),
  );
  const book = browser(items)();
  expect(book.drafts).toEqual({ circle: 'my circle', segment: 'my segment', arc: 'my arc' });
  expect(standings(book)).toEqual(['passed', 'passed', 'passed']);
  type(book, 'circle', 'broken');
  expect(standings(book)).toEqual(['open', 'outdated', 'outdated']);
  book.startAgain('arc');
  expect(items.get(keyOf('arc'))).toBe(
    '{"version":1,"code":"en arc","passed":false,"setAside":[{"code":"my arc","passed":true,"circle":"my circle"}]}',
  );
});
