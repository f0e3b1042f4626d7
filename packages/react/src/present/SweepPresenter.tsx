'use client';

import type { ReactElement } from 'react';
import type { Presenting } from '../hooks/use-presenting.ts';
import type { SweepState } from '../hooks/use-sweep.ts';
import { Presenter } from './Presenter.tsx';

interface SweepPresenterProps {
  readonly state: Presenting;
  readonly offered: boolean;
  readonly sweep: SweepState;
}

/** A clicker goes from the question, through each step of the method, to the result. */
export function SweepPresenter({
  state,
  offered,
  sweep: { step, steps, setStep },
}: SweepPresenterProps): ReactElement {
  const place = step ?? (state.concealed ? -1 : steps.length);
  const go = (to: number): void => {
    setStep(steps[to] ? to : null);
    state.set(to >= steps.length ? 'revealed' : 'concealed');
  };
  return (
    <Presenter
      {...{ state, offered }}
      next={() => go(place + 1)}
      previous={() => go(place - 1)}
      onToggle={() => setStep(null)}
    />
  );
}
