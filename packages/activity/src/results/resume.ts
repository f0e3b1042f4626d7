import { hash } from '../format/hash.ts';
import type { DrawnActivity, DrawnQuestion, Response } from '../format/types.ts';
import type { Answer } from './score.ts';

// Resume data is `r1`, then `;<key>,<tries>,<number>[,<number>]` for each question that was tried.
// That is at most 63 characters a question, so 50 fit SCORM's 4,096.

const VERSION = 'r1';

/** A student's work, by the keys of the questions. */
export type Work = ReadonlyMap<string, Omit<Answer, 'id'>>;

/** It outlasts a change of words, order or points, but not one of the student's numbers or the answer. */
export function keyOf({ id, ask, values, answer }: DrawnQuestion): string {
  const parts = typeof answer === 'number' ? [answer] : [answer.x, answer.y];
  const size = Math.max(...parts.map(Math.abs));
  const rounded = parts.map((part) => (Math.abs(part) < 1e-6 * size ? '0' : part.toPrecision(5)));
  const numbers = Object.entries(values).sort(([a], [b]) => (a < b ? -1 : 1));
  const asked = ask.kind === 'goal' ? [ask.target, ask.drag ?? 'velocity'] : rounded;
  return hash(JSON.stringify([id, ask.kind, numbers, asked])).toString(36);
}

export function writeResume(work: Work): string {
  const entries = [...work].map(([key, { tries, response }]) =>
    [key, tries, ...(typeof response === 'number' ? [response] : [response.x, response.y])].join(),
  );
  return [VERSION, ...entries].join(';');
}

/** Null if the text is damaged, or from a newer release. */
export function readResume(text: string): Work | null {
  const [version, ...entries] = (text || VERSION).split(';');
  if (version !== VERSION) return null;
  const work = new Map<string, Omit<Answer, 'id'>>();
  for (const entry of entries) {
    const [key = '', ...rest] = entry.split(',');
    const numbers = rest.map((part) => (part ? Number(part) : NaN));
    const [tries = 0, x, y] = numbers;
    if (x === undefined || !numbers.every(Number.isFinite) || !Number.isInteger(tries) || tries < 1)
      return null;
    const response: Response = y === undefined ? x : { x, y };
    work.set(key, { tries, response });
  }
  return work;
}

/** For each question, the further of two records. They are alike unless one was cut off from the other. */
export function mergeWork(first: Work, second: Work): Work {
  const further = [...second].filter(([key, { tries }]) => tries > (first.get(key)?.tries ?? 0));
  return new Map([...first, ...further]);
}

export const answersIn = ({ questions }: DrawnActivity, work: Work): Answer[] =>
  questions.flatMap((question) => {
    const entry = work.get(keyOf(question));
    return entry ? [{ id: question.id, ...entry }] : [];
  });
