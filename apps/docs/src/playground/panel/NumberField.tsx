import { useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import { clean } from '../scene/measures.ts';
import { ErrorText } from '../ui/ErrorText.tsx';

interface NumberFieldProps {
  readonly label: string;
  /** A letter shown in the box, where it is one of a pair. */
  readonly tag?: string;
  readonly name: string;
  readonly value: number | undefined;
  /** What an empty box stands for. */
  readonly placeholder?: string;
  /** How far the up and down keys go. Default 1. */
  readonly step?: number;
  /** Takes the text as typed, and throws if it will not do. */
  readonly onEnter: (text: string) => void;
}

/** A number with all its digits. It is applied by Enter or on leaving the box. */
export function NumberField(props: NumberFieldProps): ReactElement {
  const { label, tag, name, value, placeholder, step = 1, onEnter } = props;
  const [typed, setTyped] = useState<{ text: string; over?: number; error?: unknown } | null>(null);
  if (typed && typed.over !== value) setTyped(null);
  const errorId = useId();

  const enter = (text: string): void => {
    try {
      onEnter(text);
      setTyped(null);
    } catch (error) {
      setTyped({ text, over: value, error });
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.nativeEvent.isComposing) return;
    if (way) {
      event.preventDefault();
      const from = Number(typed?.text || (value ?? placeholder));
      if (Number.isFinite(from)) enter(`${clean(from + way * step * (event.shiftKey ? 10 : 1))}`);
    } else if (event.key === 'Enter' && typed) enter(typed.text);
    else if (event.key === 'Escape') setTyped(null);
  };

  return (
    <>
      <label className="pg-box">
        {tag && <i aria-hidden>{tag}</i>}
        {/* A phone's number pad has no minus sign, so this is a plain text box. */}
        <input
          name={name}
          value={typed?.text ?? value ?? ''}
          placeholder={placeholder}
          aria-label={label}
          aria-invalid={Boolean(typed?.error)}
          aria-describedby={typed?.error ? errorId : undefined}
          autoComplete="off"
          spellCheck={false}
          onChange={({ target }) => setTyped({ text: target.value, over: value })}
          onBlur={() => typed && enter(typed.text)}
          onKeyDown={onKeyDown}
        />
      </label>
      {typed?.error !== undefined && (
        <p id={errorId} className="pg-error" role="alert">
          <ErrorText error={typed.error} />
        </p>
      )}
    </>
  );
}
