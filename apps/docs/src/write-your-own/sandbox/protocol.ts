import type { Question } from '../grading/case.ts';
import { type Stage, STAGES } from '../stages.ts';

/** What the worker is given. The right answers stay behind in the page. */
export interface Job {
  /** The last is the one graded. */
  readonly sources: readonly {
    readonly stage: Stage;
    readonly name: string;
    readonly code: string;
  }[];
  readonly questions: readonly Question[];
}

export interface Place {
  readonly stage: Stage;
  readonly line: number;
}

export type Answer =
  | { readonly kind: 'time'; readonly t: number | null }
  | { readonly kind: 'shape'; readonly text: string }
  | { readonly kind: 'threw'; readonly message: string; readonly place: Place | null }
  | { readonly kind: 'endless' };

export interface Reply {
  readonly answer: Answer;
  /** What the call passed to `console.log`. */
  readonly logs: readonly string[];
}

/** Why no case could be tried. */
export interface Problem {
  readonly kind: 'syntax' | 'module' | 'threw' | 'missing' | 'endless' | 'unavailable';
  readonly message: string;
  readonly place: Place | null;
}

export type Result = { readonly replies: readonly Reply[] } | { readonly problem: Problem };
export type Runner = (job: Job) => Promise<Result>;

/** What the worker sends. It runs the reader's code, so the page reads these with `readMessage`. */
export type Message =
  | { readonly type: 'started' | 'loaded' }
  | {
      readonly type: 'missing' | 'broken' | 'unavailable';
      readonly text: string;
      readonly stack: string;
    }
  | {
      readonly type: 'time' | 'shape' | 'threw';
      readonly t: number | null;
      readonly text: string;
      readonly stack: string;
      readonly logs: readonly string[];
    };

const LONGEST_TEXT = 300;
const MOST_LOGS = 20;

const textOf = (value: unknown): string =>
  typeof value === 'string' ? value.slice(0, LONGEST_TEXT) : '';

function placeIn(stack: unknown): Place | null {
  const [, name, line] = /carom-(\w+)\.js:(\d+)/.exec(typeof stack === 'string' ? stack : '') ?? [];
  const stage = STAGES.find((each) => each === name);
  return stage ? { stage, line: Number(line) } : null;
}

export function readMessage(
  data: unknown,
): 'started' | 'loaded' | { reply: Reply } | { problem: Problem } {
  const fields: Record<string, unknown> = typeof data === 'object' ? { ...data } : {};
  const { type, t } = fields;
  if (type === 'started' || type === 'loaded') return type;
  const [message, place] = [textOf(fields.text), placeIn(fields.stack)];
  if (type === 'missing' || type === 'unavailable')
    return { problem: { kind: type, message, place } };
  if (type === 'broken') return { problem: { kind: 'threw', message, place } };

  const logs = Array.isArray(fields.logs) ? fields.logs.slice(0, MOST_LOGS).map(textOf) : [];
  if (type === 'threw') return { reply: { answer: { kind: type, message, place }, logs } };
  const isTime = type === 'time' && (t === null || typeof t === 'number');
  return {
    reply: { answer: isTime ? { kind: 'time', t } : { kind: 'shape', text: message }, logs },
  };
}
