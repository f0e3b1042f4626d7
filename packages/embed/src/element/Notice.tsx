import { Figure, type FrameProps } from '@carom/react';
import type { ReactElement } from 'react';
import { LoadError } from '../scene/fetch-text.ts';
import { textsIn } from './words.ts';

interface NoticeProps {
  readonly frame: FrameProps;
  /** Null while the scene is on its way. */
  readonly error: Error | null;
}

/** A figure's frame with no scene in it, saying why. */
export function Notice({ frame, error }: NoticeProps): ReactElement {
  const { title, label, theme, view, aspectRatio, locale = 'en', messages } = frame;
  const texts = textsIn(locale);
  const headline = error instanceof LoadError ? { 'figure.error': texts[error.fault] } : {};
  return (
    <Figure
      {...{ title, label, theme, view, aspectRatio, locale, error }}
      messages={{ ...messages, ...headline }}
      status={texts.loading}
    />
  );
}
