'use client';

import { useId, useState, type FocusEvent, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { consume } from '../controls/keys.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { readNumber } from '../words/read-number.ts';
import { HANDLE_TEXTS, type HandleWords } from '../words/handles/index.ts';
import type { Field, HandleSpec } from '../picture/handle-spec.ts';

interface NumberBoxesProps {
  readonly spec: HandleSpec;
  readonly onType: (numbers: readonly number[]) => void;
  /** Gives the focus back to the handle. */
  readonly onDone: () => void;
  readonly onBlur: (event: FocusEvent) => void;
}

// Far inside what the solver can square, and far beyond any figure.
const LARGEST = 1e15;

function read(text: string, { messages: { decimalSign } }: HandleWords): number {
  const { value, problem } = readNumber(text, { decimalSign });
  if (problem !== 'too-large') return value ?? NaN;
  return /^\s*[-−]/.test(text) ? -Infinity : Infinity;
}

function complaintAbout(
  text: string,
  field: Field,
  label: string,
  words: HandleWords,
): string | null {
  const { say } = words;
  const [value, min, max] = [read(text, words), field.min ?? -LARGEST, field.max ?? LARGEST];
  const values = { field: field.name ?? label, text };
  if (Number.isNaN(value)) return say('handle.notANumber', values);
  if (value < min) return say('handle.tooSmall', { ...values, limit: min });
  return value > max ? say('handle.tooLarge', { ...values, limit: max }) : null;
}

/** The numbers of the focused handle, in boxes that can be typed in. They cover nothing. */
export function NumberBoxes(props: NumberBoxesProps): ReactElement {
  const { spec, onType, onDone } = props;
  const words = useWordsFrom(HANDLE_TEXTS);
  const id = useId();
  const [draft, setDraft] = useState<{ index: number; text: string } | null>(null);
  const [complaint, setComplaint] = useState<string | null>(null);
  const [typing, setTyping] = useState(false);

  const discard = (): void => {
    setDraft(null);
    setComplaint(null);
  };
  const apply = (): boolean => {
    const field = draft && spec.fields[draft.index];
    if (!draft || !field) return true;
    const problem = complaintAbout(draft.text, field, spec.label, words);
    setComplaint(problem);
    if (problem) return false;
    onType(spec.fields.map((each) => (each === field ? read(draft.text, words) : each.value)));
    setDraft(null);
    return true;
  };
  // The boxes stand after all the handles in the page, but Tab goes on from their own.
  const leave = (event: KeyboardEvent, index: number): void => {
    if (!event.shiftKey && !flushSync(apply)) return consume(event);
    if (index !== (event.shiftKey ? 0 : spec.fields.length - 1)) return;
    if (event.shiftKey) consume(event);
    onDone();
  };
  const onKey = (event: KeyboardEvent, index: number): void => {
    if (event.key !== 'Tab') event.stopPropagation();
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Tab') return leave(event, index);
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    consume(event);
    if (event.key === 'Escape') flushSync(discard);
    else if (!flushSync(apply)) return;
    onDone();
  };

  return (
    <div
      className="carom-numbers"
      onBlur={props.onBlur}
      onPointerDown={(event) => {
        // React would pass it on to the picture, whose child this is.
        event.stopPropagation();
        if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
      }}
      onPointerMove={(event) => event.stopPropagation()}
    >
      <span aria-hidden>{spec.label}</span>
      {spec.fields.map(({ name, value, unit }, index) => (
        <label key={index} className="carom-field">
          {name && <span className="carom-symbol">{name}</span>}
          <input
            className="carom-number"
            aria-label={name ? words.say('labelled', { name: spec.label, text: name }) : spec.label}
            aria-invalid={complaint !== null && draft?.index === index}
            aria-describedby={complaint ? id : undefined}
            // Tab goes from handle to handle, and Enter leads in here.
            tabIndex={typing ? 0 : -1}
            autoComplete="off"
            enterKeyHint="done"
            value={draft?.index === index ? draft.text : words.number(value, 6)}
            onChange={(event) => setDraft({ index, text: event.target.value })}
            onFocus={(event) => {
              setTyping(true);
              event.target.select();
            }}
            onBlur={(event) => {
              apply();
              setTyping(Boolean(event.relatedTarget?.matches('.carom-number')));
            }}
            onKeyDownCapture={(event) => onKey(event, index)}
          />
          {unit}
        </label>
      ))}
      {complaint && (
        <span id={id} className="carom-complaint" role="alert">
          {complaint}
        </span>
      )}
    </div>
  );
}
