import { type Scene, vec } from '@carom/core';
import { Vector } from '@carom/react';
import { type ReactElement, useContext } from 'react';
import { Experiment, useSetting } from '../../parts/Experiment.tsx';
import { useWords } from '../../parts/language.ts';
import { LiveArrows } from '../../parts/motion/LiveFigure.tsx';
import { NowContext } from '../../parts/motion/Moving.tsx';
import { running } from '../../parts/motion/players.ts';
import { shown } from '../../parts/numbers.ts';
import { nth } from '../../parts/scenes.ts';
import { finalSpeed, SECONDS, skidScene, spinOf } from './scenes.ts';
import { WORDS } from './words.ts';

const SPEED = 70;
const ARROW_SECONDS = 0.5;

/** The velocity of the ball's lowest point, which friction opposes. */
function Slip({ of, name }: { readonly of: Scene; readonly name: string }): ReactElement | null {
  const {
    center,
    radius,
    velocity,
    spinDegPerSec = 0,
  } = nth((useContext(NowContext) ?? of).balls, 0);
  const slip = velocity.x - spinDegPerSec / spinOf(1, radius);
  if (Math.abs(slip) < 1e-6) return null;
  const from = vec.add(center, { x: 0, y: radius + 5 });
  return (
    <Vector
      from={from}
      to={vec.add(from, { x: slip * ARROW_SECONDS, y: 0 })}
      color="teal"
      label={name}
    />
  );
}

/** Friction trades speed for spin until the two match. */
export function Skid(): ReactElement {
  const words = useWords(WORDS).skid;
  const setting = useSetting('skid', 0, [-210, 105, 35]);
  const scene = skidScene(SPEED, setting.value);
  const speed = finalSpeed(scene);
  return (
    <Experiment
      {...{ setting, words, scene }}
      text={words.rim(shown(setting.value))}
      goals={[
        [words.roll, Math.abs(speed - SPEED) < 1e-6],
        [words.stop, Math.abs(speed) < 1e-6],
        [words.back, speed < -1e-6],
      ]}
      status={words.status(shown(SPEED - setting.value), shown(speed))}
      play={running(SECONDS, 5)}
    >
      <LiveArrows of={scene} seconds={ARROW_SECONDS} />
      <Slip of={scene} name={words.slip} />
    </Experiment>
  );
}
