'use client';

import { useRef, type ReactElement } from 'react';
import { Button } from '../controls/Button.tsx';
import { Rules } from '../picture/Rules.tsx';
import { PRESENT_RULES } from '../theme/present-rules.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { PRESENT_TEXTS } from '../words/present/index.ts';
import type { Presenting } from '../hooks/use-presenting.ts';
import { usePresentation } from './use-presentation.ts';

interface PresenterProps {
  readonly state: Presenting;
  /** Whether the figure has a button that starts it. */
  readonly offered: boolean;
  /** Puts the laboratory's panels beside the picture. */
  readonly aside?: boolean;
  readonly next: () => void;
  readonly previous: () => void;
  /** Called when the result is revealed or hidden by its own button or key. */
  readonly onToggle?: () => void;
}

/** For a figure's footer: the button that fills the screen, and then those that work it there. */
export function Presenter({
  state,
  offered,
  aside,
  next,
  previous,
  onToggle,
}: PresenterProps): ReactElement {
  const { say } = useWordsFrom(PRESENT_TEXTS);
  const { isOn, concealed, set } = state;
  const anchor = useRef<HTMLDivElement>(null);
  const exit = (): void => set('off');
  const toggle = (): void => {
    onToggle?.();
    set(concealed ? 'revealed' : 'concealed');
  };
  usePresentation(anchor, isOn ? (aside ? 'aside' : 'whole') : null, {
    next,
    previous,
    toggle,
    exit,
  });
  // Where the browser refuses, the figure still fills the window.
  const fill = (): void =>
    void anchor.current
      ?.closest('.carom')
      ?.requestFullscreen?.()
      .catch(() => {});
  const start = (): void => {
    set('concealed');
    fill();
  };

  // One button starts and ends it, so that the focus stays there.
  return (
    <div ref={anchor} className={isOn ? 'carom-row carom-presenting' : 'carom-present'}>
      {isOn && <Button onClick={previous}>{say('present.previous')}</Button>}
      {isOn && <Button onClick={next}>{say('present.next')}</Button>}
      {isOn && (
        <Button onClick={toggle}>{say(concealed ? 'present.reveal' : 'present.conceal')}</Button>
      )}
      {isOn && document.fullscreenEnabled && (
        <Button onClick={fill}>{say('present.fullScreen')}</Button>
      )}
      {(isOn || offered) && (
        <Button label={isOn ? undefined : say('present.present')} onClick={isOn ? exit : start}>
          {isOn ? say('present.exit') : <span className="carom-corners" />}
        </Button>
      )}
      <Rules css={PRESENT_RULES} />
    </div>
  );
}
