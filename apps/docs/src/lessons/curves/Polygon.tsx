import { Circle } from '@carom/react';
import { type ReactElement, useMemo } from 'react';
import { Experiment, useSetting } from '../../parts/Experiment.tsx';
import { useWords } from '../../parts/language.ts';
import { Walls } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { AT_REST } from '../../parts/scenes.ts';
import { Rays } from './Rays.tsx';
import { BOUNCE_SECONDS, errorsOf, gapOf, RADIUS, worstScene } from './scenes.ts';
import { WORDS } from './words.ts';

/** A polygon looks round long before it bounces as a circle does. */
export function Polygon(): ReactElement {
  const words = useWords(WORDS).polygon;
  const setting = useSetting('polygon', 3, [3, 9, 1]);
  const sides = 2 ** setting.value;
  const scene = useMemo(() => worstScene(sides), [sides]);
  const [gap, error] = [gapOf(sides), Math.max(...errorsOf(scene))];
  return (
    <Experiment
      {...{ setting, words, scene }}
      text={words.sides(sides)}
      goals={[
        [words.looks, gap < 0.5],
        [words.bounces, error < 1],
      ]}
      status={words.status(shown(gap, 3), shown(error))}
      play={running(BOUNCE_SECONDS)}
    >
      <Circle
        center={AT_REST}
        radius={RADIUS}
        color="muted"
        dash="dotted"
        fillOpacity={0}
        strokeWidth={1}
      />
      <Walls of={scene} />
      <Rays of={scene} seconds={BOUNCE_SECONDS} />
    </Experiment>
  );
}
