import { explainSweep } from '@carom/core';
import { Candidates, SweepFigure, useWords as useKitWords } from '@carom/react';
import type { ReactElement } from 'react';
import { useKept } from '../../parts/kept.ts';
import { useWords } from '../../parts/language.ts';
import { Moving } from '../../parts/motion/Moving.tsx';
import { sweeping } from '../../parts/motion/players.ts';
import { type Goal, Task } from '../../parts/Task.tsx';
import { ON_THE_END } from './scenes.ts';
import { WORDS } from './words.ts';

const OTHER_WINNERS = ['side', 'end'] as const;

/** The whole method, step by step. */
export function ThreeCandidates(): ReactElement {
  const words = useWords(WORDS).threeCandidates;
  const kitWords = useKitWords();
  const [scene, setScene] = useKept('threeCandidates.scene', ON_THE_END);
  const [ball] = scene.balls;
  const candidates = ball ? explainSweep(ball, ball.velocity, scene.obstacles).candidates : [];
  const goals = OTHER_WINNERS.map((name): Goal => [
    words.goals[name],
    candidates.some(({ feature, verdict }) => feature === name && verdict === 'winner'),
  ]);
  return (
    <Task
      name="threeCandidates"
      text={words.task}
      goals={goals}
      onReset={() => setScene(ON_THE_END)}
      scene={scene}
      play={sweeping}
    >
      <SweepFigure
        label={words.label}
        value={scene}
        onValueChange={setScene}
        controls={['stepper']}
      >
        <Candidates
          candidates={candidates}
          obstacles={scene.obstacles}
          radius={ball?.radius ?? 0}
          words={kitWords}
        />
        <Moving />
      </SweepFigure>
    </Task>
  );
}
