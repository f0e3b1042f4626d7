import { outlineShapes } from '@carom/core';
import { Obstacle } from '@carom/react';
import { type ReactElement, useMemo } from 'react';
import { Experiment, useSetting } from '../../parts/Experiment.tsx';
import { useWords } from '../../parts/language.ts';
import { running } from '../../parts/motion/players.ts';
import { shown, shownApart } from '../../parts/numbers.ts';
import { Rays } from './Rays.tsx';
import { fanScene, FOCI, RAY_SECONDS, spreadOf, TABLE } from './table.ts';
import { WORDS } from './words.ts';

/** The arcs that stand for an ellipse, tested by how well they focus. */
export function Fit(): ReactElement {
  const words = useWords(WORDS).fit;
  const setting = useSetting('fit', 0, [0, 4, 1]);
  const tolerance = 10 ** -setting.value;
  const { scene, arcs } = useMemo(() => {
    const table = { ...TABLE, tolerance };
    return { scene: fanScene(FOCI[0], table), arcs: outlineShapes(table) };
  }, [tolerance]);
  const spread = spreadOf(scene);
  return (
    <Experiment
      {...{ setting, words, scene }}
      text={words.tolerance(shown(tolerance, 4))}
      goals={[
        [words.sharp, spread < 1],
        [words.many, arcs.length > 100],
      ]}
      status={words.status(arcs.length, shownApart(spread, [1], 2))}
      play={running(RAY_SECONDS)}
    >
      {arcs.map((shape, index) => (
        <Obstacle key={index} shape={shape} color={index % 2 ? 'gold' : 'purple'} />
      ))}
      <Rays of={scene} seconds={RAY_SECONDS} />
    </Experiment>
  );
}
