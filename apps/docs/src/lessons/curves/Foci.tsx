import { Point } from '@carom/react';
import { type ReactElement, useMemo } from 'react';
import { Experiment, useSetting } from '../../parts/Experiment.tsx';
import { useWords } from '../../parts/language.ts';
import { Walls } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { Rays } from './Rays.tsx';
import { fanScene, RAY_SECONDS, spreadOf } from './table.ts';
import { WORDS } from './words.ts';

/** From two places in an ellipse, and no others, all rays meet again. */
export function Foci(): ReactElement {
  const words = useWords(WORDS).foci;
  const setting = useSetting('foci', -60, [-120, 120, 10]);
  const x = setting.value;
  const scene = useMemo(() => fanScene({ x, y: 0 }), [x]);
  const spread = spreadOf(scene);
  return (
    <Experiment
      {...{ setting, words, scene }}
      text={`x = ${shown(x)} px`}
      goals={[
        [words.meet, spread < 1 && x < 0],
        [words.again, spread < 1 && x > 0],
      ]}
      status={words.status(shown(spread, 0))}
      play={running(RAY_SECONDS)}
    >
      <Walls of={scene} />
      <Rays of={scene} seconds={RAY_SECONDS} />
      <Point at={{ x, y: 0 }} symbol="ring" color="ink" />
    </Experiment>
  );
}
