import { sweep } from '@carom/core';
import { BallArcScene } from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { passing } from '../../parts/motion/players.ts';
import { type Goal, Task } from '../../parts/Task.tsx';
import { INTO_THE_CUP } from './scenes.ts';
import { WORDS } from './words.ts';

const OTHER_WINNERS = ['outer', 'start', 'end'] as const;

/** The whole method, with each candidate's verdict. */
export function FourCandidates(): ReactElement {
  const words = useWords(WORDS).fourCandidates;
  const [scene, setScene] = useKept('fourCandidates.scene', INTO_THE_CUP);
  const [t, setT] = useKept('fourCandidates.t', 0);
  const [ball] = scene.balls;
  const contacts = (ball && sweep(ball, ball.velocity, scene.obstacles)?.contacts) ?? [];
  const goals = OTHER_WINNERS.map((name): Goal => [
    words.goals[name],
    contacts.some(({ feature }) => feature === name),
  ]);
  const reset = (): void => {
    setScene(INTO_THE_CUP);
    setT(0);
  };
  return (
    <Task
      name="fourCandidates"
      text={words.task}
      goals={goals}
      onReset={reset}
      scene={scene}
      play={passing}
      onPlay={setT}
    >
      <BallArcScene value={scene} onValueChange={setScene} t={t} onTChange={setT} />
    </Task>
  );
}
