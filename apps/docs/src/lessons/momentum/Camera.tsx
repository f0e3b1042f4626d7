import { Point } from '@carom/react';
import { type ReactElement, useContext } from 'react';
import type { Scene } from '@carom/core';
import { Experiment, useSetting } from '../../parts/Experiment.tsx';
import { useWords } from '../../parts/language.ts';
import { NowContext } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { CrashMarks } from './CrashMarks.tsx';
import { afterCrash, CRASH_SECONDS, crashScene } from './scenes.ts';
import { centerOfMass, momentumOf } from './totals.ts';
import { WORDS } from './words.ts';

function Cross({ of }: { readonly of: Scene }): ReactElement {
  const { balls } = useContext(NowContext) ?? of;
  return <Point at={centerOfMass(balls)} symbol="cross" color="ink" />;
}

/** One collision, filmed from a moving camera. At one speed the picture is symmetric in time. */
export function Camera(): ReactElement {
  const words = useWords(WORDS).camera;
  const setting = useSetting('camera', 0, [0, 40, 5]);
  const scene = crashScene(1, setting.value);
  const after = afterCrash(scene);
  const [a, b] = scene.balls.map(({ velocity }) => velocity.x);
  const speeds = [...scene.balls, ...after].map(({ velocity }) => shown(velocity.x));
  return (
    <Experiment
      {...{ setting, words, scene }}
      text={words.speed(setting.value)}
      goals={[
        [words.equal, a === -Number(b)],
        [words.zero, momentumOf(scene.balls).x === 0],
      ]}
      status={words.status(speeds)}
      play={running(CRASH_SECONDS, 4)}
    >
      <CrashMarks {...{ scene, after }} />
      <Cross of={scene} />
    </Experiment>
  );
}
