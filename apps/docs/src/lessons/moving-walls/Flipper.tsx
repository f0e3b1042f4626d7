import { vec } from '@carom/core';
import { Line, Point, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { Experiment, useSetting } from '../../parts/Experiment.tsx';
import { useWords } from '../../parts/language.ts';
import { Live } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { nth } from '../../parts/scenes.ts';
import { velocityAt } from './bounce-off-wall.ts';
import { flipperScene, leaving, PIVOT } from './scenes.ts';
import { WORDS } from './words.ts';

const OMEGA = 0.4;
const ARROW_SECONDS = 0.45;
const PLACES = [50, 100, 150, 200].map((x) => vec.add(PIVOT, { x, y: 0 }));

/** A turning wall is faster, and hits harder, further from its pivot. */
export function Flipper(): ReactElement {
  const words = useWords(WORDS).flipper;
  const setting = useSetting('flipper', 75, [25, 225, 25]);
  const scene = flipperScene(setting.value, OMEGA);
  const { center } = nth(scene.balls, 0);
  const after = leaving(scene);
  const speed = vec.length(after);
  return (
    <Experiment
      {...{ setting, words, scene }}
      text={`d = ${setting.value} px`}
      goals={[80, 160].map((wanted) => [words.goal(wanted), Math.abs(speed - wanted) < 1e-3])}
      status={words.status(shown(OMEGA * setting.value), shown(speed))}
      play={running(1.4, 4)}
    >
      <Line points={[PIVOT, vec.add(PIVOT, { x: 240, y: 0 })]} dash="dotted" />
      {PLACES.map((from) => (
        <Vector
          key={from.x}
          from={from}
          to={vec.addScaled(from, velocityAt(from, PIVOT, -OMEGA), ARROW_SECONDS)}
          color="purple"
          opacity={0.6}
        />
      ))}
      <Vector from={center} to={vec.addScaled(center, after, ARROW_SECONDS)} label="𝒗′" />
      <Live of={scene} />
      <Point at={PIVOT} symbol="ring" color="ink" />
    </Experiment>
  );
}
