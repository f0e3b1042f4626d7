import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { ProgressStore } from '../../../src/exercise/progress-store.ts';

const KEY = 'carom.progress';
const FIXTURE = readFileSync(join(import.meta.dirname, 'progress-v1.json'), 'utf8');

function browser(text?: string) {
  const items = new Map(text === undefined ? [] : [[KEY, text]]);
  const storage = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
  };
  return { items, storage, openTab: () => new ProgressStore(() => storage) };
}

test('version 1 is read, and is what gets written', () => {
  expect(browser(FIXTURE).openTab().solved()).toEqual(['vectors/aim', 'fast-balls/time']);
  const { items, openTab } = browser();
  ['vectors/aim', 'fast-balls/time', 'vectors/aim'].forEach(openTab().add);
  expect(JSON.parse(items.get(KEY) ?? '')).toEqual(JSON.parse(FIXTURE));
});

test('two tabs keep each other’s work, and hear of it', () => {
  const { openTab } = browser();
  const [first, second, listener] = [openTab(), openTab(), vi.fn<() => void>()];
  first.subscribe(listener);
  expect(second.solved()).toEqual([]);
  first.add('a');
  second.add('b');
  first.refresh();
  expect([first.solved(), listener.mock.calls.length]).toEqual([['a', 'b'], 2]);
  first.forget(['a']);
  expect(openTab().solved()).toEqual(['b']);
});

test.each(['', '{"version":1,"sol', 'null', '[]', '{"version":1,"solved":7}'])(
  'the damaged record %j counts as empty, and is kept aside',
  (text) => {
    const { items, openTab } = browser(text);
    expect(openTab().solved()).toEqual([]);
    openTab().add('a');
    expect([openTab().solved(), items.get(`${KEY}.damaged`)]).toEqual([['a'], text]);
  },
);

test('a newer version’s record is left alone', () => {
  const text = '{"version":2,"scores":{}}';
  const { items, openTab } = browser(text);
  const store = openTab();
  store.add('a');
  expect([store.solved(), items.get(KEY)]).toEqual([['a'], text]);
});

const refuse = (): never => {
  throw new Error('Refused');
};

test.each([
  ['blocked', refuse, ['a', 'b']],
  [
    'full',
    () => ({ getItem: () => FIXTURE, setItem: refuse }),
    ['vectors/aim', 'fast-balls/time', 'a', 'b'],
  ],
])('when storage is %s, progress lasts as long as the page', (_name, storage, expected) => {
  const store = new ProgressStore(storage);
  store.add('a');
  store.refresh();
  store.add('b');
  expect(store.solved()).toEqual(expected);
});
