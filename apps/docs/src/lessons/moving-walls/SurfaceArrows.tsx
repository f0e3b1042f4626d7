import { vec } from '@carom/core';
import { Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { velocityAt } from './bounce-off-wall.ts';
import { PIVOT } from './scenes.ts';

export const ARROW_SECONDS = 0.45;
const PLACES = [50, 100, 150, 200].map((x) => vec.add(PIVOT, { x, y: 0 }));

/** How fast the parts of a flipper move as it passes the level. */
export function SurfaceArrows({ omega }: { readonly omega: number }): ReactElement {
  return (
    <>
      {PLACES.map((from) => (
        <Vector
          key={from.x}
          from={from}
          to={vec.addScaled(from, velocityAt(from, PIVOT, -omega), ARROW_SECONDS)}
          color="purple"
          opacity={0.6}
        />
      ))}
    </>
  );
}
