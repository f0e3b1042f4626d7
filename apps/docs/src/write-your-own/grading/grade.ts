import { vec } from '@carom/core';
import type { Answer, Reply } from '../sandbox/protocol.ts';
import type { Case } from './case.ts';
import type { Family, FamilyName } from './families.ts';

/** How far the reader's ball may stop from the solver's, in the scene's units. */
const TOLERANCE = 0.001;

export type Mistake =
  'missed' | 'phantom' | 'early' | 'late' | 'range' | 'nan' | 'shape' | 'threw' | 'endless';

export interface Failure {
  readonly case: Case;
  readonly reply: Reply;
  readonly mistake: Mistake;
}

export interface FamilyGrade {
  readonly name: FamilyName;
  readonly passed: number;
  readonly total: number;
  /** Its simplest failing case. Null if none failed, though some may never have been run. */
  readonly failure: Failure | null;
}

export function mistakeIn(answer: Answer, { hit, v }: Case): Mistake | null {
  if (answer.kind !== 'time') return answer.kind;
  const { t } = answer;
  if (t === null) return hit ? 'missed' : null;
  if (Number.isNaN(t)) return 'nan';
  if (hit && Math.abs(t - hit.t) * vec.length(v) <= TOLERANCE) return null;
  if (t < 0 || t > 1) return 'range';
  if (!hit) return 'phantom';
  return t < hit.t ? 'early' : 'late';
}

/** Marks the replies, which are in the order of the families' cases and may stop short. */
export function grade(families: readonly Family[], replies: readonly Reply[]): FamilyGrade[] {
  let next = 0;
  return families.map(({ name, cases }) => {
    let passed = 0;
    let failure: Failure | null = null;
    for (const one of cases) {
      const reply = replies[next++];
      if (!reply) continue;
      const mistake = mistakeIn(reply.answer, one);
      if (mistake) failure ??= { case: one, reply, mistake };
      else passed++;
    }
    return { name, passed, total: cases.length, failure };
  });
}
