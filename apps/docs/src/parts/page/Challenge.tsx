import type { Scene } from '@carom/core';
import type { ReactElement, ReactNode } from 'react';
import { useKept } from '../kept.ts';
import { useWords } from '../language.ts';
import { Task } from '../Task.tsx';
import { WORDS } from '../words.ts';
import { type Puzzle, solved } from './toy.ts';
import { ToyFigure } from './ToyFigure.tsx';

/** What a lesson ends on. It is judged when it has been played, so that it takes a plan. */
export function Challenge({
  of: puzzle,
  children,
}: {
  readonly of: Puzzle;
  readonly children: ReactNode;
}): ReactElement {
  const words = useWords(WORDS).challenge;
  const [scene, setScene] = useKept('challenge.scene', puzzle.scene);
  const [tried, setTried] = useKept<Scene | null>('challenge.tried', null);
  const isMet = tried === scene && puzzle.isMet(scene);
  const result = (): string =>
    `${isMet ? words.met : words.missed} ${puzzle.reading?.(scene) ?? ''}`.trim();
  const reset = (): void => {
    setScene(puzzle.scene);
    setTried(null);
  };
  return (
    <div className="challenge">
      <Task
        name="challenge"
        text={children}
        goals={[[words.goal, isMet]]}
        onReset={reset}
        onShow={() => setScene(solved(puzzle))}
        scene={scene}
        play={puzzle.play}
        stopsWith={scene}
        onPlay={(share) => share === 1 && setTried(scene)}
      >
        <ToyFigure
          toy={puzzle}
          scene={scene}
          onChange={setScene}
          label={words.label}
          status={tried === scene ? result() : (puzzle.setting?.(scene) ?? words.untried)}
        />
      </Task>
    </div>
  );
}
