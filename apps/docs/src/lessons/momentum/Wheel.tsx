import { type Scene, type Vec, vec } from '@carom/core';
import { Circle, Label, Line, Point } from '@carom/react';
import { type ReactElement, useContext } from 'react';
import { Experiment, useSetting } from '../../parts/Experiment.tsx';
import { useWords } from '../../parts/language.ts';
import { Live, NowContext } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { angleBetween, nth } from '../../parts/scenes.ts';
import { COUNT_SPEED, countScene, statesOf } from './scenes.ts';
import { WORDS } from './words.ts';

const CENTER: Vec = { x: 150, y: 146 };
const RADIUS = 58;

/** Each velocity is stretched by the root of its mass, so that equal energies lie on a circle. */
function placeOf({ x, y }: Vec, root: number): Vec {
  return vec.addScaled(CENTER, { x, y: -y / root }, RADIUS / COUNT_SPEED);
}

function Present({ of, root }: { readonly of: Scene; readonly root: number }): ReactElement {
  const { balls } = useContext(NowContext) ?? of;
  const state = { x: nth(balls, 0).velocity.x, y: nth(balls, 1).velocity.x };
  return <Point at={placeOf(state, root)} color="ink" />;
}

/** The hits as equal steps round a circle of constant energy. */
export function Wheel(): ReactElement {
  const words = useWords(WORDS);
  const setting = useSetting('wheel', 2, [1, 10, 1]);
  const root = setting.value;
  const scene = { ...countScene(root ** 2), view: { x: 0, y: 0, width: 300, height: 212 } };
  const places = statesOf(scene).map((state) => placeOf(state, root));
  const hits = places.length - 1;
  const step = angleBetween(vec.sub(nth(places, 0), CENTER), vec.sub(nth(places, 1), CENTER));
  return (
    <Experiment
      {...{ setting, scene }}
      words={words.wheel}
      text={words.count.mass(root ** 2)}
      goals={[
        [words.wheel.square, root === 1],
        [words.wheel.twelve, hits === 12],
      ]}
      status={words.wheel.status(shown(step), hits)}
      play={running(10)}
    >
      <Circle center={CENTER} radius={RADIUS} color="muted" fillOpacity={0} strokeWidth={1} />
      <Line points={[-70, 70].map((x) => vec.add(CENTER, { x, y: 0 }))} dash="dotted" />
      <Line points={[-64, 64].map((y) => vec.add(CENTER, { x: 0, y }))} dash="dotted" />
      <Label
        at={{ x: 220, y: 146 }}
        toward={{ x: 1, y: 0 }}
        text={words.wheel.heavy}
        color="start"
        words
      />
      <Label
        at={{ x: 150, y: 82 }}
        toward={{ x: 0, y: -1 }}
        text={words.wheel.light}
        color="purple"
        words
      />
      <Line points={places} color="teal" strokeWidth={1.5} />
      <Present of={scene} root={root} />
      <Live of={scene} />
    </Experiment>
  );
}
