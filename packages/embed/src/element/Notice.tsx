import { Figure, type FrameProps } from '@carom/react';
import type { ReactElement, ReactNode } from 'react';
import { LoadError } from '../scene/fetch-text.ts';
import { say, wordError } from '../words/index.ts';

interface NoticeProps {
  readonly frame: FrameProps;
  /** Null while the scene is on its way. */
  readonly error: Error | null;
  /** A figure like the one to come. It is not seen, but holds the room, so the page will not jump. */
  readonly children?: ReactNode;
}

/** A figure's frame with no scene in it, saying why. */
export function Notice({ frame, error, children }: NoticeProps): ReactElement {
  const { title, label, theme, view, aspectRatio, locale = 'en', messages } = frame;
  const headline =
    error instanceof LoadError ? { 'figure.error': say({ key: error.fault }, locale) } : {};
  return (
    <div className="carom-stack">
      <Figure
        {...{ title, label, theme, view, aspectRatio, locale, error }}
        errorText={error ? wordError(error, frame) : undefined}
        messages={{ ...messages, ...headline }}
        status={say({ key: 'loading' }, locale)}
      />
      {children && <div className="carom-room">{children}</div>}
    </div>
  );
}
