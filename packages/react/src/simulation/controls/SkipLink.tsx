'use client';

import { useRef, type ReactElement } from 'react';
import { Button } from '../../controls/Button.tsx';
import { useWords } from '../../words/LocaleProvider.tsx';

/** Shown only with the focus. Without it, a hundred handles could lie between Tab and Play. */
export function SkipLink(): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const skip = (): void =>
    holder.current
      ?.closest('.carom')
      ?.querySelector<HTMLElement>('.carom-below :is(button,input,select)')
      ?.focus();
  return (
    <div ref={holder} className="carom-skip">
      <Button onClick={skip}>{useWords().say('world.skip')}</Button>
    </div>
  );
}
