import type { Activity, Question } from '@carom/activity';

/** An activity in the making. It may have no questions, or ones that cannot yet be set. */
export interface Draft {
  readonly activity: Activity;
  /** The place of the question in hand. */
  readonly selected: number;
}

export interface Drafts {
  readonly past: readonly Draft[];
  readonly present: Draft;
  readonly future: readonly Draft[];
  /** Edits in a row with the same name are one step to undo, like the letters of a text. */
  readonly run?: string;
  /** The id of the question whose scene has gone to the scene editor. */
  readonly lent?: string;
}

export type Action =
  | { type: 'edit'; change: Partial<Activity>; selected?: number; run?: string }
  | { type: 'open'; activity: Activity }
  | { type: 'select'; selected: number }
  | { type: 'undo' | 'redo' };

const MOST_UNDONE = 100;

export const BLANK: Activity = { activity: 1, title: '', questions: [] };
export const NO_DRAFTS: Drafts = {
  past: [],
  present: { activity: BLANK, selected: 0 },
  future: [],
};

function stepTo(
  { past, present, run: last }: Drafts,
  activity: Activity,
  wanted: number,
  run?: string,
): Drafts {
  const selected = Math.max(0, Math.min(wanted, activity.questions.length - 1));
  const isSameStep = run !== undefined && run === last;
  return {
    past: isSameStep ? past : [...past, present].slice(-MOST_UNDONE),
    present: { activity, selected },
    future: [],
    run,
  };
}

export function reduce(drafts: Drafts, action: Action): Drafts {
  const { past, present, future } = drafts;
  switch (action.type) {
    case 'edit':
      return stepTo(
        drafts,
        { ...present.activity, ...action.change },
        action.selected ?? present.selected,
        action.run,
      );
    case 'open':
      return stepTo(drafts, action.activity, 0);
    case 'select':
      return { past, future, present: { ...present, selected: action.selected } };
    case 'undo': {
      const last = past.at(-1);
      return last
        ? { past: past.slice(0, -1), present: last, future: [present, ...future] }
        : drafts;
    }
    default: {
      const [next, ...rest] = future;
      return next ? { past: [...past, present], present: next, future: rest } : drafts;
    }
  }
}

/** The action that puts `question` in place of the one at `place`. */
export const replacing = (
  { questions }: Activity,
  place: number,
  question: Question,
  run?: string,
): Action => ({
  type: 'edit',
  change: { questions: questions.map((one, at) => (at === place ? question : one)) },
  selected: place,
  run: run && `${place} ${run}`,
});
