import { type Vec, vec } from '@carom/core';
import { Handle, Label, Line } from '@carom/react';
import type { ReactElement } from 'react';

export interface TrackSliderProps {
  readonly name: string;
  /** Its name for a screen reader. */
  readonly label: string;
  /** The value in words, set above the handle. */
  readonly text: string;
  /** The left end of the track, in the scene. */
  readonly at: Vec;
  readonly length: number;
  readonly range: readonly [min: number, max: number, step: number];
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** A slider inside a figure, so that it prints with the picture. */
export function TrackSlider(props: TrackSliderProps): ReactElement {
  const { name, label, text, at, length, range, value, onChange } = props;
  const [min, max, step] = range;
  const stops = Math.round((max - min) / step);
  const stride = length / stops;
  const stopAt = (x: number): number => Math.min(stops, Math.max(0, Math.round(x / stride)));
  const offset = { x: ((value - min) / step) * stride, y: 0 };
  const thumb = vec.add(at, offset);
  return (
    <>
      <Line points={[at, vec.add(at, { x: length, y: 0 })]} strokeWidth={4} opacity={0.3} />
      <Line points={[at, thumb]} color="ink" strokeWidth={4} opacity={0.6} />
      <Label at={vec.add(thumb, { x: 0, y: -4 })} toward={{ x: 0, y: -1 }} text={text} words />
      <Handle
        name={name}
        label={label}
        color="ink"
        shape="dot"
        origin={at}
        value={offset}
        step={stride}
        constrain={({ x }) => ({ x: at.x + stopAt(x - at.x) * stride, y: at.y })}
        onChange={({ x }) => onChange(Number((min + stopAt(x) * step).toPrecision(12)))}
      />
    </>
  );
}
