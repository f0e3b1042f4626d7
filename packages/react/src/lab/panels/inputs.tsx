'use client';

import { useState, type ReactElement } from 'react';
import { keepingKeys } from '../../controls/keys.ts';
import type { LabWords } from '../../words/lab/index.ts';
import { readNumber } from '../../words/read-number.ts';

interface SelectProps<Value extends string> {
  readonly label: string;
  /** Keeps the label for screen readers alone. */
  readonly unseen?: boolean;
  readonly options: readonly (readonly [value: Value, text: string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string>({
  label,
  unseen,
  options,
  value,
  onChange,
}: SelectProps<Value>): ReactElement {
  return (
    <label className="carom-toggle">
      {!unseen && label}
      <select
        className="carom-select"
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) =>
          onChange(options[currentTarget.selectedIndex]?.[0] ?? value)
        }
        {...keepingKeys(/^(Arrow|Page|Home|End| |Enter)/)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface NumberInputProps {
  readonly words: LabWords;
  readonly label: string;
  /** Shown before the box. */
  readonly caption?: string;
  readonly unit?: string;
  readonly value: number;
  readonly min?: number;
  readonly max?: number;
  readonly refuses?: (value: number) => boolean;
  readonly onChange: (value: number) => void;
}

/** A box that takes its number on Enter or on leaving. What it refuses stays, with the reason. */
export function NumberInput(props: NumberInputProps): ReactElement {
  const { words, label, caption, unit, value, min = -Infinity, max = Infinity } = props;
  const [draft, setDraft] = useState<{ text: string; over: number; problem?: string } | null>(null);
  if (draft && draft.over !== value) setDraft(null);
  const take = (): void => {
    if (!draft) return;
    const { decimalSign } = words.messages;
    const typed = readNumber(draft.text, { unit: unit || undefined, decimalSign }).value;
    if (typed === undefined) setDraft({ ...draft, problem: words.say('lab.noNumber') });
    else if (typed < min || typed > max)
      setDraft({ ...draft, problem: words.say('lab.outOfRange', { min, max }) });
    else if (props.refuses?.(typed)) setDraft({ ...draft, problem: words.say('lab.badRange') });
    else {
      setDraft(null);
      props.onChange(typed);
    }
  };
  return (
    <>
      <label className="carom-toggle">
        {caption}
        <input
          className="carom-entry"
          aria-label={label}
          aria-invalid={Boolean(draft?.problem)}
          value={draft?.text ?? words.number(value, 7)}
          onChange={({ currentTarget }) => setDraft({ text: currentTarget.value, over: value })}
          onBlur={take}
          onKeyDownCapture={(event) => {
            event.stopPropagation();
            if (event.key === 'Escape') setDraft(null);
            if (event.key !== 'Enter') return;
            event.preventDefault();
            take();
          }}
        />
        {unit}
      </label>
      {draft?.problem && <span role="alert">{draft.problem}</span>}
    </>
  );
}
