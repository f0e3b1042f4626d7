import { sweep } from '@carom/core';
import { SWEPT_BALLS_SCENE, SweptBalls } from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { Task } from '../../parts/Task.tsx';
import { WORDS } from './words.ts';

/** The earliest of several hits wins. */
export function ManyPegs(): ReactElement {
  const words = useWords(WORDS).manyPegs;
  const [scene, setScene] = useKept('manyPegs.scene', SWEPT_BALLS_SCENE);
  const [ball] = scene.balls;
  const first = ball && sweep(ball, ball.velocity, scene.obstacles)?.contacts[0].index;
  return (
    <Task
      name="manyPegs"
      text={words.task}
      goals={[
        [words.hit(2), first === 1],
        [words.hit(3), first === 2],
        [words.miss, first === undefined],
      ]}
      onReset={() => setScene(SWEPT_BALLS_SCENE)}
      scene={scene}
      play={sweeping}
    >
      <SweptBalls value={scene} onValueChange={setScene}>
        <Moving />
      </SweptBalls>
    </Task>
  );
}
