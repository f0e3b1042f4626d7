/** What spoils a draw, as it ends the sentence "In each draw, …". */
export const FLAWS = {
  overlap: 'a ball starts overlapping something',
  'no-impact': 'the ball does not have that impact',
  'no-rest': 'the balls do not come to rest',
  gone: 'the ball has left through a pocket by then',
  jammed: 'a ball is crushed',
  tie: 'the outcome is too near a tie',
  chaotic: 'the outcome hangs on rounding, so two computers could disagree',
  zero: 'the answer is about zero',
  options: 'it does not have exactly one right option among two or more',
  solved: 'the answer is where the student starts',
  unreachable: 'no shot was found that reaches the goal with room to spare',
  invalid: 'its numbers do not make a valid scene',
  'too-long': 'the run takes too many events to solve',
} as const;

/** Why a draw makes a bad question. Later releases may add reasons. */
export type Flaw = keyof typeof FLAWS;

/** Thrown inside the package, from wherever a flaw shows, to give up on a draw. */
export class Spoilt extends Error {
  readonly flaw: Flaw;

  constructor(flaw: Flaw) {
    super(FLAWS[flaw]);
    this.flaw = flaw;
  }
}

/** The result of some work, or its flaw. */
export function orFlaw<Result extends object>(work: () => Result): Result | Flaw {
  try {
    return work();
  } catch (error) {
    if (error instanceof Spoilt) return error.flaw;
    throw error;
  }
}
