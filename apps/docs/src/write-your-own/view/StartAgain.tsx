import type { MouseEvent, ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import type { Stage } from '../stages.ts';
import { WORDS } from '../words.ts';
import type { Workbook } from '../workbook.ts';

/** Starts a stage again, and brings back what that replaced. */
export function StartAgain({
  book,
  stage,
}: {
  readonly book: Workbook;
  readonly stage: Stage;
}): ReactElement {
  const words = useWords(WORDS);
  const button = (action: 'startAgain' | 'bringBack'): ReactElement => (
    // The second half of a double click would undo the first.
    <button type="button" onClick={({ detail }: MouseEvent) => detail > 1 || book[action](stage)}>
      {words[action]}
    </button>
  );
  const [isStarter, hasSetAside] = [book.isStarter(stage), book.hasSetAside(stage)];
  // The last button stays, whichever it is, so that it keeps the focus.
  return (
    <span className="workshop-restart">
      {hasSetAside && !isStarter && button('startAgain')}
      {button(hasSetAside ? 'bringBack' : 'startAgain')}
    </span>
  );
}
