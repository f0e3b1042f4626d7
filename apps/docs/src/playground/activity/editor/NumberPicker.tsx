import type { SceneNumber } from '@carom/activity';
import { useState, type ReactElement } from 'react';

interface NumberPickerProps {
  readonly label: string;
  readonly numbers: readonly SceneNumber[];
  readonly onPick: (number: SceneNumber) => void;
}

/** A menu of a scene's numbers. In a closed menu, arrow keys only look, and Enter picks. */
export function NumberPicker({ label, numbers, onPick }: NumberPickerProps): ReactElement {
  const [browsed, setBrowsed] = useState<string | null>(null);
  const pick = (path: string): void => {
    setBrowsed(null);
    const found = numbers.find((one) => one.path === path);
    if (found) onPick(found);
  };
  const owners = new Map<string, SceneNumber[]>();
  for (const one of numbers) owners.set(one.owner, [...(owners.get(one.owner) ?? []), one]);
  return (
    <select
      aria-label={label}
      value={browsed ?? ''}
      onChange={({ target }) => (browsed === null ? pick(target.value) : setBrowsed(target.value))}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Enter' && browsed) pick(browsed);
        else if (/^(Arrow|Page|Home|End|\S$)/.test(key)) setBrowsed(currentTarget.value);
      }}
      onPointerDown={() => setBrowsed(null)}
      onBlur={() => pick(browsed ?? '')}
    >
      <option value="">{label}</option>
      {[...owners].map(([owner, own]) => (
        <optgroup key={owner} label={owner}>
          {own.map(({ path, name, value, unit }) => (
            <option
              key={path}
              value={path}
            >{`${name} = ${Number(value.toPrecision(5))} ${unit}`}</option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
