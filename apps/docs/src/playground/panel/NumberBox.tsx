import { readNumber } from '@carom/react';
import { useContext, type ReactElement } from 'react';
import { Refusal } from '../files/refusal.ts';
import { clean } from '../scene/rounding.ts';
import { EditorContext } from '../state/context.ts';
import { TextBox, type TextBoxProps } from './TextBox.tsx';

interface NumberBoxProps extends Pick<TextBoxProps, 'label' | 'tag' | 'name' | 'placeholder'> {
  readonly value: number | undefined;
  /** How far the up and down keys go. Default 1. */
  readonly step?: number;
  /** Takes undefined for an empty box, and throws if the number will not do. */
  readonly onEnter: (value: number | undefined) => void;
}

/** A paused run has −0.30000000000000004 where a reader expects −0.3. Any other number keeps its digits. */
function tidied(value: number): number {
  const short = Number(value.toPrecision(12));
  return Math.abs(short - value) <= 1e-14 * Math.abs(value) ? short : value;
}

/** A number with all its digits, which may be typed as people write it: `1,200`, `1/3` or `45°`. */
export function NumberBox({ value, step = 1, onEnter, ...box }: NumberBoxProps): ReactElement {
  const [editor] = useContext(EditorContext) ?? [];
  return (
    <TextBox
      {...box}
      value={value === undefined ? '' : String(editor?.moment ? tidied(value) : value)}
      onEnter={(text) => {
        const reading = readNumber(text);
        if (reading.problem && reading.problem !== 'empty')
          throw new Refusal((words) => words.notANumber(text));
        onEnter(reading.value);
      }}
      stepped={(text, steps) => `${clean((readNumber(text).value ?? 0) + steps * step)}`}
    />
  );
}
