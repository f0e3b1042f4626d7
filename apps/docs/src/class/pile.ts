import {
  parseActivity,
  parseResult,
  readActivity,
  reopenActivity,
  type Activity,
  type Result,
} from '@carom/activity';
import { CaromError } from '@carom/core';
import { attempt } from '@carom/react';

export const MOST_RESULTS = 1000;
const LARGEST_FILE = 50_000_000;

export interface Refused {
  readonly file: string;
  readonly why: 'unreadable' | 'newer' | 'tooLarge' | 'tooMany' | 'other';
}

/** All that a teacher has given the page. */
export interface Pile {
  /** The teacher's own copy. */
  readonly own?: Activity;
  readonly results: readonly { readonly file: string; readonly result: Result }[];
  readonly refused: readonly Refused[];
}

export const EMPTY: Pile = { results: [], refused: [] };

function readOne(bytes: Uint8Array): { result: Result } | { own: Activity } {
  const text = new TextDecoder().decode(bytes);
  return /^\s*\{/.test(text) && /"result"\s*:/.test(text) && /"answers"\s*:/.test(text)
    ? { result: parseResult(text) }
    : { own: parseActivity(reopenActivity(bytes)) };
}

/** The pile with more files. One that is bad is named, and spoils no other. */
export async function withFiles(pile: Pile, files: readonly File[]): Promise<Pile> {
  let { own } = pile;
  const [results, refused] = [[...pile.results], [...pile.refused]];
  const seen = new Set(results.map(({ result }) => JSON.stringify(result)));
  for (const given of files) {
    const file = given.name;
    try {
      if (given.size > LARGEST_FILE) throw new CaromError('too-large', '', given.size, file);
      const read = readOne(new Uint8Array(await given.arrayBuffer()));
      if ('own' in read) ({ own } = read);
      else if (results.length >= MOST_RESULTS) refused.push({ file, why: 'tooMany' });
      else if (seen.size < seen.add(JSON.stringify(read.result)).size)
        results.push({ file, ...read });
    } catch (error) {
      const code = error instanceof CaromError ? error.code : '';
      refused.push({
        file,
        why: code === 'newer-version' ? 'newer' : code === 'too-large' ? 'tooLarge' : 'unreadable',
      });
    }
  }
  return { own, results, refused };
}

/** What to mark against: the teacher's copy, or else the one that most files hold. */
export function standardOf({ own, results }: Pile): Activity | undefined {
  if (own) return own;
  const counts = new Map<string, number>();
  for (const { result } of results)
    counts.set(result.activity, (counts.get(result.activity) ?? 0) + 1);
  for (const [link] of [...counts].sort((a, b) => b[1] - a[1])) {
    const { value } = attempt(() => parseActivity(link));
    if (value) return value;
  }
  return undefined;
}

export const answersAnother = (
  activity: Activity,
  result: Result,
  differing: readonly string[],
): boolean =>
  differing.length === activity.questions.length &&
  readActivity(result.activity).title !== activity.title;
