import type { Ask, Question } from '@carom/activity';

/** What each part of a question's form takes. Changes with the same `run` in a row are one step to undo. */
export interface EditProps<Kind extends Ask = Ask> {
  readonly question: Question;
  readonly ask: Kind;
  readonly onChange: (change: Partial<Question>, run?: string) => void;
}
