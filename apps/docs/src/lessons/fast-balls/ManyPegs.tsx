import { sweep } from '@carom/core';
import { SWEPT_BALLS_SCENE, SweptBalls } from '@carom/react';
import { type ReactElement, useState } from 'react';
import { useWords } from '../../parts/language.ts';
import { Task } from '../../parts/Task.tsx';
import { WORDS } from './words.ts';

/** The earliest of several hits wins. */
export function ManyPegs(): ReactElement {
  const words = useWords(WORDS).manyPegs;
  const [scene, setScene] = useState(SWEPT_BALLS_SCENE);
  const [ball] = scene.balls;
  const first = ball && sweep(ball, ball.velocity, scene.obstacles)?.contacts[0].index;
  return (
    <Task
      text={words.task}
      goals={[
        [words.hit(2), first === 1],
        [words.hit(3), first === 2],
        [words.miss, first === undefined],
      ]}
      onReset={() => setScene(SWEPT_BALLS_SCENE)}
    >
      <SweptBalls value={scene} onValueChange={setScene} />
    </Task>
  );
}
