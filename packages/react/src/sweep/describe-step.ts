import type { Step } from '@carom/core';
import type { SweepWords } from '../words/sweep/index.ts';
import { pieceName, reasonText } from './names.ts';
import { shapeAt, type Target } from './targets.ts';

function action(step: Step, obstacles: readonly Target[], words: SweepWords): string {
  const { kind, feature } = step;
  if (feature === 'inner' && (kind === 'compare' || kind === 'triangle')) {
    return words.say(`step.${kind}.inner`);
  }
  return words.say(`step.${kind}`, { name: pieceName(obstacles, step, words) });
}

function finding(step: Step, obstacles: readonly Target[], words: SweepWords): string | null {
  const { say } = words;
  switch (step.verdict) {
    case 'continue':
      if (step.reason === 'measured') return null;
      if (step.reason === 'overlapping') {
        const { feature } = step;
        return say(
          feature === 'inner' || feature === 'side'
            ? `step.overlapping.${feature}`
            : 'step.overlapping',
        );
      }
      if (step.kind !== 'compare') return say('step.passed');
      // A ball that starts overlapping the inside is a hit without this test.
      return say(
        step.feature === 'inner' && step.values.vn > step.values.reach
          ? 'step.neverInside'
          : 'step.passed.compare',
      );
    case 'winner':
      return say(step.reason === 'overlapping' ? 'step.winnerOverlapping' : 'step.winner');
    case 'later':
      return say('step.later');
    case 'rejected':
    case 'skipped':
      return say(`step.${step.verdict}`, {
        reason: reasonText(step, shapeAt(obstacles, step), words),
      });
    case 'hit':
      return null;
    case 'miss':
      return say('step.none');
  }
}

/** What a step does, and what it finds. */
export function describeStep(step: Step, obstacles: readonly Target[], words: SweepWords): string {
  const [first, second] = [action(step, obstacles, words), finding(step, obstacles, words)];
  return second === null ? first : words.say('sentences', { first, second });
}
