'use client';

import type { ReactElement } from 'react';
import { keepingKeys } from '../../controls/keys.ts';
import { useWordsFrom } from '../../words/LocaleProvider.tsx';
import { SIMULATION_TEXTS } from '../../words/simulation/index.ts';

interface BallPickerProps {
  readonly count: number;
  readonly onPick: (index: number) => void;
}

/** The keyboard's way to any one ball of a crowd. */
export function BallPicker({ count, onPick }: BallPickerProps): ReactElement {
  return (
    <label className="carom-toggle carom-picker">
      {useWordsFrom(SIMULATION_TEXTS).say('world.pick')}
      <input
        type="number"
        required
        min={1}
        max={count}
        defaultValue={1}
        onChange={({ target }) => target.validity.valid && onPick(target.valueAsNumber - 1)}
        onBlur={({ target }) => target.setAttribute('aria-invalid', String(!target.validity.valid))}
        {...keepingKeys(/^(Arrow|Home|End|\d)/)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.reportValidity()}
      />
    </label>
  );
}
