import { type Scene, vec } from '@carom/core';
import { Vector } from '@carom/react';
import { type ReactElement, useContext } from 'react';
import { LiveArrows } from '../../parts/motion/LiveFigure.tsx';
import { NowContext } from '../../parts/motion/Moving.tsx';
import { AT_REST, centerOf, nth } from '../../parts/scenes.ts';

/** The first wall's velocity, as an arrow for `seconds` of its travel. */
export function WallArrow({ of, seconds = 1 }: { of: Scene; seconds?: number }): ReactElement {
  const wall = nth((useContext(NowContext) ?? of).obstacles, 0);
  const from = vec.add(centerOf(wall), { x: 0, y: -22 });
  const to = vec.addScaled(from, wall.velocity ?? AT_REST, seconds);
  return <Vector from={from} to={to} color="purple" />;
}

/** The balls and the first wall, each with its velocity. */
export function BatMarks(props: { of: Scene; seconds?: number }): ReactElement {
  return (
    <>
      <LiveArrows {...props} />
      <WallArrow {...props} />
    </>
  );
}
