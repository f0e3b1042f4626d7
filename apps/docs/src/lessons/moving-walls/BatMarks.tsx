import { type Scene, vec } from '@carom/core';
import { Vector } from '@carom/react';
import { type ReactElement, useContext } from 'react';
import { LiveArrows } from '../../parts/motion/LiveFigure.tsx';
import { NowContext } from '../../parts/motion/Moving.tsx';
import { AT_REST, centerOf, nth } from '../../parts/scenes.ts';

/** The ball and the first wall, each with its velocity. */
export function BatMarks({ of }: { readonly of: Scene }): ReactElement {
  const bat = nth((useContext(NowContext) ?? of).obstacles, 0);
  const from = vec.add(centerOf(bat), { x: 0, y: -22 });
  return (
    <>
      <LiveArrows of={of} />
      <Vector from={from} to={vec.add(from, bat.velocity ?? AT_REST)} color="purple" />
    </>
  );
}
