'use client';

import { useRef, type ReactElement } from 'react';
import { Button } from '../../controls/Button.tsx';
import { useWordsFrom } from '../../words/LocaleProvider.tsx';
import { SIMULATION_TEXTS } from '../../words/simulation/index.ts';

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
      <Button onClick={skip}>{useWordsFrom(SIMULATION_TEXTS).say('world.skip')}</Button>
    </div>
  );
}
