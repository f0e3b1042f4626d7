import { explainSweep } from '@carom/core';
import { Candidates, SweepFigure, useWords as useKitWords } from '@carom/react';
import { type ReactElement, useState } from 'react';
import { useWords } from '../../parts/language.ts';
import { type Goal, Task } from '../../parts/Task.tsx';
import { ON_THE_END } from './scenes.ts';
import { WORDS } from './words.ts';

const OTHER_WINNERS = ['side', 'end'] as const;

/** The whole method, step by step. */
export function ThreeCandidates(): ReactElement {
  const words = useWords(WORDS).threeCandidates;
  const kitWords = useKitWords();
  const [scene, setScene] = useState(ON_THE_END);
  const [ball] = scene.balls;
  const candidates = ball ? explainSweep(ball, ball.velocity, scene.obstacles).candidates : [];
  const goals = OTHER_WINNERS.map((name): Goal => [
    words.goals[name],
    candidates.some(({ feature, verdict }) => feature === name && verdict === 'winner'),
  ]);
  return (
    <Task text={words.task} goals={goals} onReset={() => setScene(ON_THE_END)}>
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
      </SweepFigure>
    </Task>
  );
}
