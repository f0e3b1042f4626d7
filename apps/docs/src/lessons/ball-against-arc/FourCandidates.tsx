import { sweep } from '@carom/core';
import { BallArcScene } from '@carom/react';
import { type ReactElement, useState } from 'react';
import { useWords } from '../../parts/language.ts';
import { type Goal, Task } from '../../parts/Task.tsx';
import { INTO_THE_CUP } from './scenes.ts';

const OTHER_WINNERS = ['outer', 'start', 'end'] as const;

const WORDS = {
  en: {
    task: 'Here the inside wins. Move the ball and its aim, and let each of the others win.',
    goals: { outer: 'The outside', start: 'The start', end: 'The end' },
  },
  zh: {
    task: '现在胜出的是内侧。移动小球、改变方向，让另外三个候选各赢一次。',
    goals: { outer: '外侧', start: '起点', end: '终点' },
  },
};

/** The whole method, with each candidate's verdict. */
export function FourCandidates(): ReactElement {
  const words = useWords(WORDS);
  const [scene, setScene] = useState(INTO_THE_CUP);
  const [ball] = scene.balls;
  const contacts = (ball && sweep(ball, ball.velocity, scene.obstacles)?.contacts) ?? [];
  const goals = OTHER_WINNERS.map((name): Goal => [
    words.goals[name],
    contacts.some(({ feature }) => feature === name),
  ]);
  return (
    <Task text={words.task} goals={goals} onReset={() => setScene(INTO_THE_CUP)}>
      <BallArcScene value={scene} onValueChange={setScene} />
    </Task>
  );
}
