import { vec } from '@carom/core';
import { Line } from '@carom/react';
import type { ReactElement } from 'react';
import { U } from './scenes.ts';

const TICK = vec.scale(vec.leftNormal(U), 0.1);
const STEPS = Array.from({ length: 21 }, (_, index) => vec.scale(U, index - 9));

/** The line that the shadows fall on, marked off in units. */
export function Ground(): ReactElement {
  return (
    <>
      <Line points={[vec.scale(U, -30), vec.scale(U, 30)]} />
      {STEPS.map((at, index) => (
        <Line key={index} points={[vec.sub(at, TICK), vec.add(at, TICK)]} />
      ))}
    </>
  );
}
