'use client';

import type { ReactElement } from 'react';
import { keepingKeys } from './keys.ts';

/** The props of `Toggle`. */
export interface ToggleProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

/** A labelled checkbox in the figure's style, for its footer. */
export function Toggle({ label, checked, onChange }: ToggleProps): ReactElement {
  return (
    <label className="carom-toggle">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
        {...keepingKeys(/^ $/)}
      />
      {label}
    </label>
  );
}
