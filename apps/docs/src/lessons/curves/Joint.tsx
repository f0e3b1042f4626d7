import { type Vec, vec } from '@carom/core';
import { clampToRect, Figure, Handle, Point, snapToGrid } from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { LiveArrows } from '../../parts/motion/LiveFigure.tsx';
import { running } from '../../parts/motion/players.ts';
import { run, velocityOf } from '../../parts/motion/run.ts';
import { shown } from '../../parts/numbers.ts';
import { angleBetween } from '../../parts/scenes.ts';
import { Task } from '../../parts/Task.tsx';
import { Centers } from './Centers.tsx';
import { FIRST_ARC, JOINT, jointScene, RIDE_SECONDS } from './scenes.ts';
import { WORDS } from './words.ts';

const OPENING: Vec = { x: 120, y: 90 };
const PLACES = [snapToGrid(10), clampToRect({ x: 100, y: 40, width: 70, height: 70 })];

/** Two arcs meet smoothly when both centres are in line with the joint. */
export function Joint(): ReactElement {
  const words = useWords(WORDS).joint;
  const [center, setCenter] = useKept('joint.center', OPENING);
  const scene = jointScene(center);
  const speed = vec.length(velocityOf(run(scene, RIDE_SECONDS), 0));
  const kink = angleBetween(vec.sub(FIRST_ARC.center, JOINT), vec.sub(center, JOINT));
  const isSmooth = kink < 1e-9;
  return (
    <Task
      name="joint"
      text={words.task}
      goals={[
        [words.smooth, isSmooth],
        [words.tight, isSmooth && vec.distance(center, JOINT) <= 40],
      ]}
      onReset={() => setCenter(OPENING)}
      scene={scene}
      play={running(RIDE_SECONDS)}
    >
      <Figure
        view={scene.view}
        label={words.label}
        status={words.status(shown(kink), shown(speed))}
      >
        <LiveArrows of={scene} seconds={0.5} />
        <Centers second={center} />
        <Point at={JOINT} color="ink" />
        <Handle
          name="center"
          label={words.handle}
          color="purple"
          value={center}
          onChange={setCenter}
          constrain={PLACES}
          step={10}
        />
      </Figure>
    </Task>
  );
}
