'use client';

import type { ReactElement } from 'react';
import { keepingKeys } from '../../controls/keys.ts';

interface ChoiceProps {
  readonly label: string;
  readonly options: readonly number[];
  readonly text: (option: number) => string;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** A labelled list of numbers. A value that an author set joins the list. */
export function Choice({ label, options, text, value, onChange }: ChoiceProps): ReactElement {
  return (
    <label className="carom-toggle">
      {label}
      <select
        className="carom-select"
        value={value}
        onChange={(event) => onChange(Number(event.target.value))}
        {...keepingKeys(/^(Arrow|Page|Home|End| |Enter)/)}
      >
        {[...new Set([...options, value])]
          .sort((a, b) => a - b)
          .map((option) => (
            <option key={option} value={option}>
              {text(option)}
            </option>
          ))}
      </select>
    </label>
  );
}
