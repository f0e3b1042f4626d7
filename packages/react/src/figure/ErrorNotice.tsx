'use client';

import type { ReactElement } from 'react';
import { FIGURE_TEXTS } from '../words/figure/index.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';

interface ErrorNoticeProps {
  readonly error: Error;
  /** The error in the reader's words, if it has been put into them. */
  readonly text: string | undefined;
}

/** Why there is no picture. */
export function ErrorNotice({ error, text = error.message }: ErrorNoticeProps): ReactElement {
  const { say } = useWordsFrom(FIGURE_TEXTS);
  const message = <span lang="en">{error.message}</span>;
  return (
    <div className="carom-error" role="alert">
      <b>{say('figure.error')}</b>{' '}
      {text === error.message ? (
        message
      ) : (
        <>
          <span>{text}</span>{' '}
          <details>
            <summary>{say('figure.details')}</summary> {message}
          </details>
        </>
      )}
    </div>
  );
}
