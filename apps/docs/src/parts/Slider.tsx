import type { ReactElement } from 'react';
import './slider.css';

export interface SliderProps {
  /** What a lesson's solutions call it, as they do a handle. */
  readonly name: string;
  /** Its name for a screen reader. */
  readonly label: string;
  /** The value in words, which is shown and spoken. */
  readonly text: string;
  readonly range: readonly [min: number, max: number, step: number];
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** A number that has no place in the picture. It goes in a figure's footer. */
export function Slider({ name, label, text, range, value, onChange }: SliderProps): ReactElement {
  const [min, max, step] = range;
  return (
    <div className="lesson-slider">
      <span aria-hidden>{text}</span>
      <input
        type="range"
        data-handle={name}
        aria-label={label}
        aria-valuetext={text}
        {...{ min, max, step, value }}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </div>
  );
}
