import { sweep } from '@carom/core';
import { SWEPT_BALLS_SCENE, SweptBalls } from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { passing } from '../../parts/motion/players.ts';
import { Task } from '../../parts/Task.tsx';
import { WORDS } from './words.ts';

/** The earliest of several hits wins. */
export function ManyPegs(): ReactElement {
  const words = useWords(WORDS).manyPegs;
  const [scene, setScene] = useKept('manyPegs.scene', SWEPT_BALLS_SCENE);
  const [t, setT] = useKept('manyPegs.t', 0);
  const [ball] = scene.balls;
  const first = ball && sweep(ball, ball.velocity, scene.obstacles)?.contacts[0].index;
  const reset = (): void => {
    setScene(SWEPT_BALLS_SCENE);
    setT(0);
  };
  return (
    <Task
      name="manyPegs"
      text={words.task}
      goals={[
        [words.hit(2), first === 1],
        [words.hit(3), first === 2],
        [words.miss, first === undefined],
      ]}
      onReset={reset}
      scene={scene}
      play={passing}
      onPlay={setT}
    >
      <SweptBalls value={scene} onValueChange={setScene} t={t} onTChange={setT} />
    </Task>
  );
}
