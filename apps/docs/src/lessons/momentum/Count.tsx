import { Vector } from '@carom/react';
import { type ReactElement, useMemo } from 'react';
import { Experiment, useSetting } from '../../parts/Experiment.tsx';
import { useWords } from '../../parts/language.ts';
import { Live } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { COUNT_SPEED, countScene, hitsAt } from './scenes.ts';
import { WORDS } from './words.ts';

/** Each hundredfold of mass gives one more digit of π. */
export function Count(): ReactElement {
  const words = useWords(WORDS).count;
  const setting = useSetting('count', 0, [0, 6, 1]);
  const mass = 10 ** setting.value;
  const scene = countScene(mass);
  const hits = useMemo(() => hitsAt(mass), [mass]);
  return (
    <Experiment
      {...{ setting, words, scene }}
      text={words.mass(mass)}
      goals={[100, 10_000, 1_000_000].map((wanted) => [words.goal(wanted), mass === wanted])}
      status={words.status(hits)}
      play={running(8, 6)}
    >
      <Live of={scene} />
      <Vector from={{ x: 240, y: 38 }} to={{ x: 240 - COUNT_SPEED, y: 38 }} color="start" />
    </Experiment>
  );
}
