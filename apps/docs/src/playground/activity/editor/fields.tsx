import { readNumber } from '@carom/react';
import { useState, type ReactElement } from 'react';

interface NumberProps {
  readonly label: string;
  readonly value: number | undefined;
  /** What an empty box stands for. Without it, an empty box is not taken. */
  readonly placeholder?: string | number;
  readonly accepts?: (value: number) => boolean;
  readonly onChange: (value: number | undefined) => void;
}

export const wholeFrom =
  (min: number, max: number) =>
  (value: number): boolean =>
    Number.isInteger(value) && value >= min && value <= max;

/** A number that is taken as it is typed. What will not do is marked, and goes when the box is left. */
export function NumberField({
  label,
  value,
  placeholder,
  accepts,
  onChange,
}: NumberProps): ReactElement {
  const [typed, setTyped] = useState<{ text: string; isBad: boolean } | null>(null);
  const take = (text: string): void => {
    const { value: read, problem } = readNumber(text);
    const isGood =
      read === undefined
        ? problem === 'empty' && placeholder !== undefined
        : (accepts?.(read) ?? true);
    setTyped({ text, isBad: !isGood });
    if (isGood) onChange(read);
  };
  return (
    <label className="act-field act-short">
      <span>{label}</span>
      <span className="pg-box" data-invalid={typed?.isBad || undefined}>
        <input
          value={typed?.text ?? value ?? ''}
          placeholder={placeholder?.toString()}
          aria-invalid={typed?.isBad}
          autoComplete="off"
          onChange={({ target }) => take(target.value)}
          onBlur={() => setTyped(null)}
        />
      </span>
    </label>
  );
}

interface TextProps {
  readonly label: string;
  readonly value: string;
  readonly maxLength: number;
  readonly onChange: (value: string) => void;
}

export function TextField({ label, value, maxLength, onChange }: TextProps): ReactElement {
  return (
    <label className="act-field">
      <span>{label}</span>
      <span className="pg-box">
        <input
          {...{ value, maxLength }}
          autoComplete="off"
          onChange={({ target }) => onChange(target.value)}
        />
      </span>
    </label>
  );
}

interface SelectProps<Value extends string> {
  readonly label: string;
  readonly value: NoInfer<Value>;
  readonly names: Readonly<Record<Value, string>>;
  readonly onChange: (value: NoInfer<Value>) => void;
}

export function SelectField<Value extends string>({
  label,
  value,
  names,
  onChange,
}: SelectProps<Value>): ReactElement {
  return (
    <label className="act-field">
      <span>{label}</span>
      <select value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {!Object.hasOwn(names, value) && <option value={value}>…</option>}
        {Object.entries<string>(names).map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
