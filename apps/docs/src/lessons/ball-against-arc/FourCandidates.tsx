import { sweep } from '@carom/core';
import { BallArcScene } from '@carom/react';
import { type ReactElement, useState } from 'react';
import { useWords } from '../../parts/language.ts';
import { type Goal, Task } from '../../parts/Task.tsx';
import { INTO_THE_CUP } from './scenes.ts';
import { WORDS } from './words.ts';

const OTHER_WINNERS = ['outer', 'start', 'end'] as const;

/** The whole method, with each candidate's verdict. */
export function FourCandidates(): ReactElement {
  const words = useWords(WORDS).fourCandidates;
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
