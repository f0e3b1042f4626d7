import { vec, type Candidate, type Explanation, type SceneBall } from '@carom/core';
import { rankMisses } from './nearest-miss.ts';
import type { Target } from './targets.ts';

export const VERDICT_SIGNS: Record<Candidate['verdict'], string> = {
  winner: '✓',
  later: '○',
  rejected: '✕',
};

/** The name under which a candidate's mark and its line in the list light each other. */
export function candidateTerm({ index, feature }: Candidate): string {
  return `obstacles.${index}.${feature}`;
}

/** The obstacle worth explaining: the one that is hit, or else the nearest miss. −1 if there is none. */
export function subjectOf(
  ball: SceneBall,
  obstacles: readonly Target[],
  explanation: Explanation,
): number {
  if (explanation.hit) return explanation.hit.contacts[0].index;
  if (obstacles.length < 2 || vec.length(ball.velocity) === 0)
    return explanation.steps.find(({ index }) => index !== null)?.index ?? -1;
  return rankMisses(ball, ball.velocity, obstacles, explanation)[0]?.index ?? -1;
}
