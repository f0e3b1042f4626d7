import { type SceneBall, vec } from '@carom/core';
import { Ball, Label, Point, Vector } from '@carom/react';
import type { ReactElement } from 'react';

/** A ball where its move starts and where it would end, and the move between. */
export function Move({ ball }: { readonly ball: SceneBall }): ReactElement {
  const { center, radius, velocity } = ball;
  const end = vec.add(center, velocity);
  const side = vec.leftNormal(vec.unit(velocity));
  return (
    <>
      <Ball center={end} radius={radius} variant="end" />
      <Ball center={center} radius={radius} />
      <Vector from={center} to={end} />
      <Point at={center} color="start" />
      <Label at={vec.addScaled(center, side, radius)} toward={side} text="𝒑₀" />
      <Label at={vec.addScaled(end, side, radius)} toward={side} text="𝒑₁" />
    </>
  );
}
