import { drawQuestion } from '../draw/draw-question.ts';
import type { DrawnQuestion, Question } from '../format/types.ts';
import { isRightResponse } from '../mark/judge.ts';
import { Budget } from '../solve/budget.ts';

// The first is the seed that proves a question, so what passes here can be set.
const SEEDS = Array.from({ length: 18 }, (_, student) => `${student || ''}`);
// A student who needs more draws than this has ranges that mostly spoil the question.
const DRAWS = 12;
const EVENTS = 150_000;
const EVENTS_A_QUESTION = 30_000;
const FEWEST = 3;

/** Tries questions on a small class while the author waits, within one budget for them all. */
export class Trial {
  private left = EVENTS;

  /** The class's draws, or none if the question is bad. A slow question has a smaller class. */
  classOf(question: Question, size: number = SEEDS.length): DrawnQuestion[] {
    const allowed = Math.min(this.left, EVENTS_A_QUESTION);
    const budget = new Budget(allowed);
    const all: DrawnQuestion[] = [];
    for (const seed of SEEDS.slice(0, size)) {
      const drawn = drawQuestion(question, seed, 1, budget, DRAWS);
      if (typeof drawn === 'string') break;
      all.push(drawn);
    }
    this.left -= allowed - budget.left;
    return all.length >= (budget.isSpent ? FEWEST : size) ? all : [];
  }
}

/** The chance that one student's answer is right for another. */
export function copyingIn(all: readonly DrawnQuestion[]): number {
  const pairs = all.flatMap(({ answer }) => all.filter((one) => isRightResponse(one, answer)));
  return (pairs.length - all.length) / (all.length * (all.length - 1));
}
