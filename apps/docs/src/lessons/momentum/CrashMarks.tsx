import type { Scene, SceneBall } from '@carom/core';
import type { ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { LiveArrows } from '../../parts/motion/LiveFigure.tsx';
import { Bars } from './Bars.tsx';
import { energyOf, momentumOf } from './totals.ts';
import { WORDS } from './words.ts';

/** Two balls, over the momentum and energy that each has before and after they meet. */
export function CrashMarks(props: { scene: Scene; after: readonly SceneBall[] }): ReactElement {
  const { scene, after } = props;
  const words = useWords(WORDS).bars;
  const rowsOf = (measure: (ball: SceneBall) => number): [string, number[]][] => [
    [words.before, scene.balls.map(measure)],
    [words.after, after.map(measure)],
  ];
  return (
    <>
      <LiveArrows of={scene} seconds={0.7} />
      <Bars
        x={62}
        title={words.momentum}
        scale={0.7}
        rows={rowsOf((ball) => momentumOf([ball]).x)}
      />
      <Bars x={180} title={words.energy} scale={0.06} rows={rowsOf((ball) => energyOf([ball]))} />
    </>
  );
}
