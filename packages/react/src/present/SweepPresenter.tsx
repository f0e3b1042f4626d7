'use client';

import { useMemo, type ReactElement } from 'react';
import type { Presenting } from '../hooks/use-presenting.ts';
import { useStable } from '../hooks/use-stable.ts';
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
  const next = useStable(() => go(place + 1));
  const previous = useStable(() => go(place - 1));
  const onToggle = useStable(() => setStep(null));
  return useMemo(
    () => <Presenter {...{ state, offered, next, previous, onToggle }} />,
    [state, offered, next, previous, onToggle],
  );
}
