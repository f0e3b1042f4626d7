import { Figure, useWorld, WorldControls, WorldMarks } from '@carom/react';
import { type ReactElement, useMemo } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { toneOf } from '../../parts/motion/Moving.tsx';
import { Slider } from '../../parts/Slider.tsx';
import { Task } from '../../parts/Task.tsx';
import { squeeze, squeezeScene } from './scenes.ts';
import { WORDS } from './words.ts';

const COLORS = [toneOf(0), toneOf(1)];

/** Events may come far faster than frames, and none is lost. */
export function Squeeze(): ReactElement {
  const words = useWords(WORDS).squeeze;
  const [n, setN] = useKept('squeeze.n', 0);
  const scene = useMemo(() => squeezeScene(n), [n]);
  const { count, busiest } = useMemo(() => squeeze(n), [n]);
  const world = useWorld(scene);
  const reset = (): void => {
    setN(0);
    world.seek(0);
  };
  return (
    <Task
      name="squeeze"
      text={words.task}
      goals={[[words.goal, count > 3000]]}
      onReset={reset}
      scene={scene}
    >
      <Figure
        view={scene.view}
        label={words.label}
        status={words.status(count, busiest)}
        error={world.error}
        footer={
          <>
            <Slider
              name="mass"
              label={words.handle}
              text={words.mass((100 ** n).toLocaleString('en'))}
              range={[0, 3, 1]}
              value={n}
              onChange={setN}
            />
            <WorldControls world={world} only={['play', 'step', 'timeline', 'count']} />
          </>
        }
      >
        <WorldMarks world={world} colors={COLORS} />
      </Figure>
    </Task>
  );
}
