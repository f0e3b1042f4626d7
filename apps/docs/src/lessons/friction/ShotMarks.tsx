import type { Scene } from '@carom/core';
import { Ball, Line } from '@carom/react';
import type { ReactElement } from 'react';
import { Moving } from '../../parts/motion/Moving.tsx';
import { run } from '../../parts/motion/run.ts';
import { NamedBall, Paths } from '../../parts/NamedBall.tsx';
import { SHOT_SECONDS } from './scenes.ts';

/** A pool shot: the line that it is played along, and the ways that the balls go. */
export function ShotMarks({ of, paths = true }: { of: Scene; paths?: boolean }): ReactElement {
  return (
    <>
      <Line points={[30, 292].map((x) => ({ x, y: 84 }))} dash="dotted" />
      <Ball center={{ x: 100, y: 84 }} radius={9} variant="ghost" />
      {paths && <Paths of={run(of, SHOT_SECONDS, 0.05)} />}
      {of.balls.map((ball, index) => (
        <NamedBall key={index} ball={ball} index={index} />
      ))}
      <Moving />
    </>
  );
}
