import type { Scene } from '@carom/core';
import { Line, Point } from '@carom/react';
import { type ReactElement, useContext, useMemo } from 'react';
import { NowContext } from '../../parts/motion/Moving.tsx';
import { run } from '../../parts/motion/run.ts';

/** The paths of a scene's balls, and a dot where each ends, or is while it is played. */
export function Rays({
  of,
  seconds,
}: {
  readonly of: Scene;
  readonly seconds: number;
}): ReactElement {
  const ends = useMemo(() => run(of, seconds).balls, [of, seconds]);
  const now = useContext(NowContext);
  return (
    <>
      {ends.map(({ path }, index) => (
        <Line key={index} points={path} color="start" opacity={now ? 0.3 : 0.7} />
      ))}
      {(now?.balls ?? ends).map(({ center }, index) => (
        <Point key={index} at={center} color="start" />
      ))}
    </>
  );
}
