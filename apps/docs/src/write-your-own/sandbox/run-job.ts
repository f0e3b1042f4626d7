import type { Job, Message } from './protocol.ts';

/**
 * Loads the reader's code and calls it on each question. The worker can import nothing and gets
 * this function as text, so it must use nothing from outside itself.
 */
export function runJob(job: Job, vec: unknown, send: (message: Message) => void): void {
  let logs: string[] = [];
  const describe = (value: unknown): string => {
    if (typeof value === 'function') return 'function';
    if (value instanceof Promise) return 'Promise';
    if (value instanceof Error) return `${value.name}: ${value.message}`;
    if (typeof value !== 'object' && typeof value !== 'string') return String(value as number);
    try {
      // JSON would print NaN as null, and hide the very thing that is being looked for.
      return JSON.stringify(value, (_, part: unknown) =>
        typeof part === 'number' && !Number.isFinite(part) ? String(part) : part,
      );
    } catch {
      return 'object';
    }
  };
  const log = (...values: unknown[]): void => {
    if (logs.length >= 20) return;
    logs.push(
      values.map((value) => (typeof value === 'string' ? value : describe(value))).join(' '),
    );
  };
  // WebKit's stack has no lines for evaluated code, though it has for a script loaded by address.
  const isWebKit = 'line' in new Error();
  const files = new Map<string, string>();
  let lastFile = '';
  const evaluate = (text: string, file: string): ((...given: unknown[]) => unknown) => {
    lastFile = file;
    if (isWebKit) {
      const script = new Blob([`globalThis.caromLoad = ${text}`], { type: 'text/javascript' });
      const address = URL.createObjectURL(script);
      files.set(address, file);
      try {
        Reflect.get(globalThis, 'importScripts')(address);
        return Reflect.get(globalThis, 'caromLoad');
      } catch {
        // The host's policy forbids it, so `error.line` will have to do.
      }
    }
    // oxlint-disable-next-line no-eval -- running the reader's code is this worker's one job
    return globalThis.eval(`${text}\n//# sourceURL=${file}`);
  };
  const stackOf = (error: unknown): string => {
    if (!(error instanceof Error)) return '';
    let stack = error.stack ?? '';
    for (const [address, file] of files) stack = stack.replaceAll(address, file);
    if (!('line' in error) || 'sourceURL' in error) return stack;
    return `${stack.includes('sweepCircle@') ? 'carom-circle.js' : lastFile}:${Number(error.line)}`;
  };
  const output = { log, info: log, warn: log, error: log, debug: log, table: log };

  send({ type: 'started' });
  let sweep: unknown;
  for (const { stage, name, code } of job.sources) {
    // The opening shares line 1 with the code, so that errors give the editor's line numbers.
    const text =
      `(function (vec, console, sweepCircle) { return (function () { 'use strict'; ${code}\n` +
      `;return typeof ${name} === 'function' ? ${name} : null; })(); })`;
    try {
      sweep = evaluate(text, `carom-${stage}.js`)(vec, output, sweep);
    } catch (error) {
      return send({ type: 'broken', text: describe(error), stack: stackOf(error) });
    }
    if (!sweep) return send({ type: 'missing', text: name, stack: '' });
  }
  if (typeof sweep !== 'function') return;

  send({ type: 'loaded' });
  for (const question of job.questions) {
    logs = [];
    // A copy, since questions share their points and the reader's code may change its arguments.
    const { ball, v, shape }: typeof question = JSON.parse(JSON.stringify(question));
    try {
      const t: unknown = sweep(ball, v, shape);
      if (t === null || typeof t === 'number') send({ type: 'time', t, text: '', stack: '', logs });
      else send({ type: 'shape', t: null, text: describe(t), stack: '', logs });
    } catch (error) {
      send({ type: 'threw', t: null, text: describe(error), stack: stackOf(error), logs });
    }
  }
}
