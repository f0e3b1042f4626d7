import { vec } from '@carom/core';
import { Line, Point, Vector } from '@carom/react';
import type { ReactElement } from 'react';
import { Experiment, useSetting } from '../../parts/Experiment.tsx';
import { useWords } from '../../parts/language.ts';
import { Live } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { nth } from '../../parts/scenes.ts';
import { flipperScene, leaving, PIVOT } from './scenes.ts';
import { ARROW_SECONDS, SurfaceArrows } from './SurfaceArrows.tsx';
import { WORDS } from './words.ts';

const OMEGA = 0.4;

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
      <SurfaceArrows omega={OMEGA} />
      <Vector from={center} to={vec.addScaled(center, after, ARROW_SECONDS)} label="𝒗′" />
      <Live of={scene} />
      <Point at={PIVOT} symbol="ring" color="ink" />
    </Experiment>
  );
}
