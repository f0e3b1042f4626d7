import { type Vec, vec } from '@carom/core';
import { Label, Line, type Tone } from '@carom/react';
import type { ReactElement } from 'react';
import { shown } from './numbers.ts';

interface LegsProps {
  readonly from: Vec;
  readonly by: Vec;
  /** Goes down first, as the same two steps do after a quarter turn. */
  readonly turned?: boolean;
}

/** A vector taken in two steps, across and then down, each with its number. */
export function Legs({ from, by, turned }: LegsProps): ReactElement {
  const to = vec.add(from, by);
  const corner = turned ? { x: from.x, y: to.y } : { x: to.x, y: from.y };
  const leg = (start: Vec, end: Vec, opposite: Vec, color: Tone): ReactElement | null => {
    const step = vec.sub(end, start);
    if (vec.length(step) === 0) return null;
    const outward = vec.sub(corner, opposite);
    const toward = vec.length(outward) > 0 ? outward : vec.scale(vec.leftNormal(step), -1);
    return (
      <>
        <Line points={[start, end]} color={color} strokeWidth={2} dash="dashed" />
        <Label
          at={vec.lerp(start, end, 0.5)}
          toward={toward}
          text={shown(step.x + step.y)}
          color={color}
        />
      </>
    );
  };
  return (
    <>
      {leg(from, corner, to, 'teal')}
      {leg(corner, to, from, 'gold')}
    </>
  );
}
