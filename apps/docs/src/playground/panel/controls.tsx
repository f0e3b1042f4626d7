import type { Dimension, Field, FlagField, TextField } from '@carom/core';
import type { ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { Refusal } from '../files/refusal.ts';
import { roundSize } from '../scene/rounding.ts';
import { useEditor } from '../state/context.ts';
import { Checkbox } from '../ui/Checkbox.tsx';
import { dimensionOf, labelOf, wordsFor } from './labels.ts';
import { NumberBox } from './NumberBox.tsx';
import { TextBox } from './TextBox.tsx';
import { useField, type FieldAddress } from './use-field.ts';
import { WORDS } from './words.ts';

// The control for each type of value in the core's table of fields.

export interface ControlProps<Type extends Field = Field> extends FieldAddress {
  readonly field: Type;
  readonly label: string;
}

const STEPS: Partial<Record<Dimension, number>> = {
  none: 0.05,
  mass: 0.1,
  time: 0.1,
  angle: 1,
  angularSpeed: 5,
};
const SWATCHES = ['#d55e00', '#c99700', '#009e73', '#0072b2', '#a3307f', '#6b7280'] as const;

const asText = (value: unknown): string => (typeof value === 'string' ? value : '');
const asNumber = (value: unknown): number | undefined =>
  typeof value === 'number' ? value : undefined;

export function NumberControl(
  props: ControlProps & { readonly tag?: string; readonly ifEmpty?: number },
): ReactElement {
  const { field, label, tag, ifEmpty, path } = props;
  const [{ camera }] = useEditor();
  const words = useWords(WORDS);
  const { value, implied, isMixed, name, set } = useField(props);
  return (
    <NumberBox
      {...{ name, label, tag }}
      value={asNumber(value)}
      placeholder={
        isMixed ? words.mixed : (asNumber(implied)?.toString() ?? wordsFor(words.ifEmpty, path))
      }
      step={STEPS[dimensionOf(field)] ?? roundSize(camera.height / 400)}
      onEnter={(number) => set(number ?? ifEmpty)}
    />
  );
}

export function TextControl(props: ControlProps<TextField>): ReactElement {
  const { field, label, path } = props;
  const words = useWords(WORDS);
  const { value, isMixed, name, set, endRun } = useField(props);
  // Half a colour is no colour, and half a group's name would restart the run.
  const live = !field.format && path !== 'group';
  return (
    <>
      <TextBox
        {...{ name, label, live }}
        value={asText(value)}
        placeholder={isMixed ? words.mixed : wordsFor(words.ifEmpty, path)}
        onEnter={(text) =>
          set(text || (field.tag === undefined ? '' : undefined), live ? name : undefined)
        }
        onLeave={endRun}
      />
      {field.format === 'color' && (
        <div className="pg-swatches">
          {SWATCHES.map((color, index) => (
            <button
              key={color}
              type="button"
              aria-label={words.swatches[index]}
              aria-pressed={value === color}
              style={{ background: color }}
              onClick={() => set(value === color ? undefined : color)}
            />
          ))}
        </div>
      )}
    </>
  );
}

/** A list of names between commas, or any JSON. */
export function CodeControl(props: ControlProps): ReactElement {
  const { field, label, path } = props;
  const words = useWords(WORDS);
  const { value, isMixed, name, set } = useField(props);
  const isNames = field.type === 'list' && field.item.type === 'text';
  const read = (text: string): unknown => {
    if (isNames)
      return text
        .split(/[,，、]/)
        .map((word) => word.trim())
        .filter(Boolean);
    try {
      return JSON.parse(text);
    } catch {
      throw new Refusal((refusals) => refusals.notJson);
    }
  };
  return (
    <TextBox
      {...{ name, label }}
      value={isNames && Array.isArray(value) ? value.join(', ') : (JSON.stringify(value) ?? '')}
      placeholder={isMixed ? words.mixed : wordsFor(words.ifEmpty, path)}
      onEnter={(text) => set(text.trim() === '' ? undefined : read(text))}
    />
  );
}

export function ChoiceControl(
  props: ControlProps & { readonly choices: readonly (boolean | string | number)[] },
): ReactElement {
  const { field, label, path, choices } = props;
  const words = useWords(WORDS);
  const { implied, isMixed, name, set } = useField(props);
  return (
    <select
      name={name}
      aria-label={label}
      value={choices.findIndex((choice) => choice === implied)}
      onChange={({ target }) => {
        const choice = choices[Number(target.value)];
        set(choice === field.default ? undefined : choice);
      }}
    >
      {isMixed && (
        <option value={-1} disabled>
          {words.mixed}
        </option>
      )}
      {choices.map((choice, index) => (
        <option key={index} value={index}>
          {wordsFor(words.choices, `${path}.${choice}`) ?? String(choice)}
        </option>
      ))}
    </select>
  );
}

/** A tick box. If a number may stand for its yes, as for the grid, a box for that follows. */
export function FlagRow(props: ControlProps<FlagField>): ReactElement {
  const { field, label, path } = props;
  const words = useWords(WORDS);
  const { value, implied, name, set } = useField(props);
  const [{ scene }] = useEditor();
  const numberLabel = labelOf(`${path}.number`, field.or ?? field, words, scene.units);
  return (
    <>
      <Checkbox
        label={label}
        checked={Boolean(implied)}
        onChange={(on) => set(on === field.default ? undefined : on)}
      />
      {field.or?.type === 'number' && Boolean(value) && (
        <div className="pg-row">
          <span>{numberLabel}</span>
          <NumberBox
            name={name}
            label={numberLabel}
            value={asNumber(value)}
            placeholder={words.followsZoom}
            onEnter={(number) => set(number ?? true)}
          />
        </div>
      )}
    </>
  );
}
