import type { ReactElement } from 'react';
import { Experiment, useSetting } from '../../parts/Experiment.tsx';
import { useWords } from '../../parts/language.ts';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { BatMarks } from './BatMarks.tsx';
import { batScene, leaving, SWING_SECONDS } from './scenes.ts';
import { WORDS } from './words.ts';

const SPEED = 40;

/** A bat adds twice its own speed. */
export function Bat(): ReactElement {
  const words = useWords(WORDS).bat;
  const setting = useSetting('bat', 10, [-30, 30, 5]);
  const scene = batScene(SPEED, setting.value);
  const after = leaving(scene).x;
  return (
    <Experiment
      {...{ setting, words, scene }}
      text={words.speed(shown(setting.value))}
      goals={[
        [words.double, Math.abs(after - 2 * SPEED) < 1e-6],
        [words.stop, Math.abs(after) < 1e-6],
      ]}
      status={words.status(shown(SPEED + setting.value), shown(after))}
      play={running(SWING_SECONDS)}
    >
      <BatMarks of={scene} />
    </Experiment>
  );
}
