import type { ReactElement } from 'react';
import { Experiment, useSetting } from '../../parts/Experiment.tsx';
import { useWords } from '../../parts/language.ts';
import { Live } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { run } from '../../parts/motion/run.ts';
import { Paths } from '../../parts/NamedBall.tsx';
import { shown } from '../../parts/numbers.ts';
import { distancesOf, raceScene, SECONDS, SPHERE } from './scenes.ts';
import { WORDS } from './words.ts';

/** The nearer its mass is to its rim, the slower a ball rolls downhill. */
export function Race(): ReactElement {
  const words = useWords(WORDS).race;
  const setting = useSetting('race', 1, [0.1, 1, 0.1]);
  const scene = raceScene({ radius: 10, inertia: SPHERE }, { radius: 10, inertia: setting.value });
  const [a = 0, b = 0] = distancesOf(scene);
  const shapes: Readonly<Record<number, string>> = words.shapes;
  return (
    <Experiment
      {...{ setting, words, scene }}
      text={`β = ${shown(setting.value)} ${shapes[setting.value] ?? ''}`.trim()}
      goals={[
        [words.tie, Math.abs(a - b) < 1e-6],
        [words.win, b > a + 1e-6],
      ]}
      status={words.status(shown(a), shown(b))}
      play={running(SECONDS)}
    >
      <Paths of={run(scene, SECONDS)} />
      <Live of={scene} />
    </Experiment>
  );
}
