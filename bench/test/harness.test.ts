import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { busyTime } from '../browser/trace.ts';
import { bytesAllocated } from '../measure/memory.ts';
import { withResults } from '../report/markdown.ts';
import { readOptions } from '../run/options.ts';

it('writes only after a whole run at full size', () => {
  const read = (...args: string[]) => readOptions(args, ['sweeps', 'gas']);
  expect(read()).toEqual({ chosen: ['sweeps', 'gas'], quick: false, runs: 5, writes: true });
  expect(read('gas')).toEqual({ chosen: ['gas'], quick: false, runs: 1, writes: false });
  expect(read('--quick').writes).toBe(false);
  expect(() => read('sweep')).toThrow('Choose from: sweeps, gas');
});

it('replaces the results in the manual, and nothing else', () => {
  const page = readFileSync(new URL('../../docs/performance.md', import.meta.url), 'utf8');
  const twice = withResults(withResults(page, 'first run'), 'second run');
  expect(twice).toBe(withResults(page, 'second run'));
  expect(twice).toMatch(/^# Performance.*second run.*## Method/s);
  expect(() => withResults('# No markers', '')).toThrow('results:start');
});

it('counts allocated bytes that have been collected again', () => {
  let numbers = Array.from({ length: 1000 }, () => 0.5);
  const bytes = bytesAllocated(() => {
    for (let i = 0; i < 10_000; i++) numbers = numbers.slice();
  });
  expect(bytes / (10_000 * 8 * numbers.length)).toBeCloseTo(1, 1);
});

it("counts nested script once, with microtasks, on the page's thread alone", () => {
  const event = (name: string, ms: number, length: number, tid = 1) => ({
    name,
    pid: 1,
    tid,
    ts: 1000 * ms,
    dur: 1000 * length,
  });
  const busy = busyTime([
    event('FunctionCall', 0, 50, 2),
    event('RunTask', 0, 10),
    event('FunctionCall', 2, 1),
    event('FireAnimationFrame', 1, 3),
    event('RunMicrotasks', 4, 2),
    event('Paint', 7, 2),
  ]);
  expect(busy).toEqual({ scriptMs: 5, threadMs: 10 });
});
