import { CaromError, withValue, type Scene } from '@carom/core';
import { ACTIVITY_DEFAULTS, ACTIVITY_LIMITS } from '../format/limits.ts';
import { fillText } from '../format/text.ts';
import type { DrawnQuestion, Question } from '../format/types.ts';
import { FLAWS, orFlaw, Spoilt, type Flaw } from '../solve/flaw.ts';
import { Budget, costOf } from '../solve/budget.ts';
import { solve } from '../solve/solve.ts';
import { countOf, pickNumber } from './numbers.ts';

/** A question that no draw makes good. Its `value` is the question's id. */
export class QuestionError extends CaromError {
  /** What spoilt most of the draws. */
  readonly flaw: Flaw;

  constructor(index: number, id: string, flaw: Flaw) {
    const message = `The question ${JSON.stringify(id)} (questions.${index}) cannot be set: ${FLAWS[flaw]}`;
    super(flaw === 'too-long' ? 'too-large' : 'out-of-range', `questions.${index}`, id, message);
    this.flaw = flaw;
  }
}

function givensOf({ givens, text, scene, vary = {} }: Question): DrawnQuestion['givens'] {
  if (givens !== undefined) return givens ? 'shown' : 'none';
  const paths = Object.keys(vary);
  const isTold =
    paths.length > 0
      ? paths.every((path) => text.includes(`{${path}}`))
      : fillText(text, scene) !== text;
  return isTold ? 'folded' : 'shown';
}

function tryValues(
  question: Question,
  values: Record<string, number>,
  tries: number,
  budget: Budget,
): DrawnQuestion {
  const { id, ask, vary = {}, points = ACTIVITY_DEFAULTS.points } = question;
  const isDrawn = Object.values(vary).some((range) => countOf(range) > 1);
  try {
    // Each number that is set checks the whole scene, and so does the test for overlaps.
    budget.spend(costOf(question.scene) * (1 + Object.keys(values).length / 4));
    const scene = Object.entries(values).reduce<Scene>(
      (last, [path, value]) => withValue(last, path, value),
      question.scene,
    );
    const { answer, time, options = [] } = solve(scene, ask, budget, isDrawn);
    const text = fillText(question.text, scene);
    const allowed = options.length > 0 ? Math.min(tries, options.length - 1) : tries;
    const givens = givensOf(question);
    return { id, text, scene, ask, answer, values, givens, options, time, points, tries: allowed };
  } catch (error) {
    throw error instanceof CaromError ? new Spoilt('invalid') : error;
  }
}

/** Draws until the question is good. A draw goes by the seed, the id and the path, and by nothing else. */
export function drawQuestion(
  question: Question,
  seed: string,
  tries: number,
  budget: Budget = new Budget(),
  draws: number = ACTIVITY_LIMITS.draws,
): DrawnQuestion | Flaw {
  const ranges = Object.entries(question.vary ?? {});
  const seen = new Set<string>();
  const flaws = new Map<Flaw, number>();
  for (let draw = 0; draw < draws && !budget.isSpent; draw++) {
    const values = ranges.map(
      ([path, range]) => [path, pickNumber(range, [seed, question.id, path, draw])] as const,
    );
    const key = values.join();
    if (seen.has(key)) continue;
    seen.add(key);
    const drawn = orFlaw(() => tryValues(question, Object.fromEntries(values), tries, budget));
    if (typeof drawn === 'object') return drawn;
    flaws.set(drawn, (flaws.get(drawn) ?? 0) + 1);
  }
  return [...flaws].reduce((most, one) => (one[1] > most[1] ? one : most), ['too-long', 0])[0];
}
