import { sweep } from '@carom/core';
import { SWEPT_BALLS_SCENE, SweptBalls } from '@carom/react';
import { type ReactElement, useState } from 'react';
import { useWords } from '../../parts/language.ts';
import { Task } from '../../parts/Task.tsx';

const WORDS = {
  en: {
    task: 'Aim the green ring. Turn on “Construction” to see the triangle for the peg that is hit.',
    hit: (n: number) => `Hit obstacle ${n} first`,
    miss: 'Miss them all',
  },
  zh: {
    task: '拖动绿色圆环来瞄准。勾选“辅助线”，可以看到对应的直角三角形。',
    hit: (n: number) => `先撞上障碍物${n}`,
    miss: '一个也不撞',
  },
};

/** The earliest of several hits wins. */
export function ManyPegs(): ReactElement {
  const words = useWords(WORDS);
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
