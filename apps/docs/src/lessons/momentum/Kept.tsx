import type { ReactElement } from 'react';
import { Experiment, useSetting } from '../../parts/Experiment.tsx';
import { useWords } from '../../parts/language.ts';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { CrashMarks } from './CrashMarks.tsx';
import { afterCrash, CRASH_SECONDS, crashScene } from './scenes.ts';
import { energyOf, momentumOf } from './totals.ts';
import { WORDS } from './words.ts';

/** Restitution changes the energy that is left, and never the momentum. */
export function Kept(): ReactElement {
  const words = useWords(WORDS).kept;
  const setting = useSetting('kept', 0.8, [0, 1, 0.1]);
  const scene = crashScene(setting.value);
  const after = afterCrash(scene);
  const share = energyOf(after) / energyOf(scene.balls);
  return (
    <Experiment
      {...{ setting, words, scene }}
      text={`e = ${shown(setting.value)}`}
      goals={[
        [words.all, Math.abs(share - 1) < 1e-6],
        [words.half, Math.abs(share - 0.5) < 1e-6],
        [words.least, setting.value === 0],
      ]}
      status={words.status(shown(momentumOf(after).x), shown(100 * share))}
      play={running(CRASH_SECONDS, 4)}
    >
      <CrashMarks {...{ scene, after }} />
    </Experiment>
  );
}
