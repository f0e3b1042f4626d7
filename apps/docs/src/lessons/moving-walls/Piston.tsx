import type { Scene } from '@carom/core';
import { Label, Line } from '@carom/react';
import { type ReactElement, useContext, useMemo } from 'react';
import { Experiment, useSetting } from '../../parts/Experiment.tsx';
import { useWords } from '../../parts/language.ts';
import { Live, NowContext } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { shown, shownApart } from '../../parts/numbers.ts';
import { energyOf } from '../momentum/totals.ts';
import { GAS, gasScene, heating } from './scenes.ts';
import { WORDS } from './words.ts';

/** The gas's energy at this moment, as a bar under the cylinder. */
function Gauge({ of, name }: { readonly of: Scene; readonly name: string }): ReactElement {
  const times = energyOf((useContext(NowContext) ?? of).balls) / energyOf(of.balls);
  const end = { x: GAS.left + 50 * times, y: 121 };
  return (
    <>
      <Line points={[{ ...end, x: GAS.left }, end]} color="gold" strokeWidth={6} />
      <Label at={end} toward={{ x: 1, y: 0 }} text={`${name} × ${shown(times)}`} words />
    </>
  );
}

/** Many small bounces off a moving wall warm a gas, or cool it. */
export function Piston(): ReactElement {
  const words = useWords(WORDS).piston;
  const setting = useSetting('piston', 135, [60, 270, 15]);
  const scene = useMemo(() => gasScene(setting.value), [setting.value]);
  const times = useMemo(() => heating(scene), [scene]);
  return (
    <Experiment
      {...{ setting, words, scene }}
      text={words.length(GAS.length, setting.value)}
      goals={[
        [words.warm, times >= 2],
        [words.cool, times < 0.99],
      ]}
      status={words.status(shownApart(times, [1, 2], 2))}
      play={running(GAS.seconds)}
    >
      <Line
        points={[GAS.top, GAS.bottom].map((y) => ({ x: GAS.left + setting.value, y }))}
        color="purple"
        dash="dashed"
      />
      <Live of={scene} />
      <Gauge of={scene} name={words.energy} />
    </Experiment>
  );
}
