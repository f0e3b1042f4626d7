import { drawActivity } from '../draw/activity.ts';
import type { Activity, DrawnActivity, DrawnQuestion, Response } from '../format/types.ts';
import { answersIn, keyOf, mergeWork, writeResume, type Work } from '../results/resume.ts';
import { scoreAnswers, statusOf, type Answer, type Score } from '../results/score.ts';
import { decimal, type Interaction, type Standing } from '../scorm/platform.ts';
import type { Keeper, Trouble } from './keeper.ts';

export interface Progress {
  readonly answers: readonly Answer[];
  readonly score: Score;
  readonly trouble: Trouble | undefined;
}

function interactionOf(question: DrawnQuestion, answer: Answer): Interaction {
  const { id, response } = answer;
  const facts = { id, isRight: statusOf(question, answer) === 'right', weight: question.points };
  if (typeof response !== 'number')
    return { ...facts, type: 'fill-in', response: `${decimal(response.x)} ${decimal(response.y)}` };
  return question.ask.kind === 'choice'
    ? { ...facts, type: 'choice', response: String.fromCharCode(97 + response) }
    : { ...facts, type: 'numeric', response: decimal(response) };
}

/** A platform may close an attempt that has passed, so none passes while a question is open. */
function statusFor({ isComplete, hasPassed }: Score): Standing['status'] {
  if (!isComplete) return 'incomplete';
  return hasPassed === undefined ? 'completed' : hasPassed ? 'passed' : 'failed';
}

/** One student at work on one activity. */
export class Sitting {
  readonly activity: Activity;
  readonly drawn: DrawnActivity;
  readonly keeper: Keeper;
  readonly #keys: ReadonlySet<string>;
  readonly #listeners = new Set<() => void>();
  #work: Work = new Map();
  #progress: Progress;

  constructor(activity: Activity, keeper: Keeper) {
    this.activity = activity;
    this.keeper = keeper;
    this.drawn = drawActivity(activity, keeper.seed);
    this.#keys = new Set(this.drawn.questions.map(keyOf));
    this.#take(keeper.read());
    this.#progress = this.#marked(keeper.trouble);
    if (keeper.isBehind) this.#write(this.drawn.questions);
  }

  readonly progress = (): Progress => this.#progress;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Takes in what another tab has answered. */
  readonly refresh = (): void => {
    if (this.#take(this.keeper.read())) this.#publish(this.#marked(this.#progress.trouble));
  };

  readonly sendAgain = (): void => this.#write([]);

  /** Uses a try, unless the question has ended. */
  answer(question: DrawnQuestion, response: Response): void {
    this.refresh();
    const last = this.#progress.answers.find(({ id }) => id === question.id);
    if (['right', 'wrong'].includes(statusOf(question, last))) return;
    this.#take(new Map([[keyOf(question), { tries: (last?.tries ?? 0) + 1, response }]]));
    this.#write([question]);
  }

  /** Whether any of it was news. */
  #take(work: Work): boolean {
    const before = writeResume(this.#work);
    this.#work = mergeWork(this.#work, new Map([...work].filter(([key]) => this.#keys.has(key))));
    return writeResume(this.#work) !== before;
  }

  #marked(trouble: Trouble | undefined): Progress {
    const answers = answersIn(this.drawn, this.#work);
    return { answers, score: scoreAnswers(this.drawn, answers), trouble };
  }

  #write(changed: readonly DrawnQuestion[]): void {
    const { answers, score } = this.#marked(undefined);
    const interactions = changed.flatMap((question) =>
      answers
        .filter(({ id }) => id === question.id)
        .map((answer) => interactionOf(question, answer)),
    );
    const standing = {
      resume: writeResume(this.#work),
      percent: score.percent,
      status: statusFor(score),
    };
    this.#publish({
      answers,
      score,
      trouble: this.keeper.write(this.#work, standing, interactions),
    });
  }

  #publish(progress: Progress): void {
    this.#progress = progress;
    for (const listener of this.#listeners) listener();
  }
}
