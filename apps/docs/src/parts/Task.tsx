import type { Scene } from '@carom/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useWords } from './language.ts';
import { PlaygroundLink } from './PlaygroundLink.tsx';
import { sceneIn } from './scene-in.ts';
import './task.css';
import { WORDS } from './words.ts';

/** Something for the reader to bring about. It stays ticked once it has been met. */
export type Goal = readonly [name: string, met: boolean];

export interface TaskProps {
  /** What to try, in a sentence. */
  readonly text: string;
  readonly goals: readonly Goal[];
  readonly onReset: () => void;
  /** Offers a button that gives the answer. */
  readonly onShow?: () => void;
  /** What the playground opens. Default: the balls and obstacles among the figure's marks. */
  readonly scene?: Scene;
  readonly children?: ReactNode;
}

/** A figure under the thing to try with it. */
export function Task({ text, goals, onReset, onShow, scene, children }: TaskProps): ReactElement {
  const words = useWords(WORDS).task;
  const [reached, setReached] = useState<readonly string[]>([]);
  const fresh = goals.filter(([name, met]) => met && !reached.includes(name));
  if (fresh.length > 0) setReached([...reached, ...fresh.map(([name]) => name)]);

  const reset = (): void => {
    setReached([]);
    onReset();
  };
  return (
    <div className="task rp-not-doc">
      <div className="task-head">
        <p>
          <b>{words.try}</b> {text}
        </p>
        <ul aria-live="polite">
          {goals.map(([name]) => (
            <li key={name} data-reached={reached.includes(name)}>
              {name}
              {reached.includes(name) && <span className="unseen"> ({words.done})</span>}
            </li>
          ))}
        </ul>
        <div className="task-buttons">
          {onShow && (
            <button type="button" onClick={onShow}>
              {words.show}
            </button>
          )}
          <button type="button" onClick={reset}>
            {words.reset}
          </button>
          <PlaygroundLink scene={scene ?? sceneIn(children)} />
        </div>
      </div>
      {children}
    </div>
  );
}
