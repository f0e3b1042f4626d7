import type { Scene } from '@carom/core';
import { Check, Flag } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useKept } from './kept.ts';
import { useWords } from './language.ts';
import { NowContext } from './motion/Moving.tsx';
import { PlayButton } from './motion/PlayButton.tsx';
import type { Player } from './motion/players.ts';
import { type PlaybackOptions, usePlayback } from './motion/use-playback.ts';
import { unbroken } from './numbers.ts';
import { PlaygroundLink } from './PlaygroundLink.tsx';
import './task.css';
import { WORDS } from './words.ts';

/** Something for the reader to bring about. It stays ticked once it has been met. */
export type Goal = readonly [name: string, met: boolean];

export interface TaskProps extends PlaybackOptions {
  /** Sets it apart from the page's other tasks. */
  readonly name: string;

  /** What to try, in a sentence. */
  readonly text: ReactNode;
  readonly goals: readonly Goal[];
  readonly onReset: () => void;
  /** Offers a button that gives the answer. */
  readonly onShow?: () => void;
  /** What the playground opens, and what is played. */
  readonly scene: Scene;
  /** Offers Play. The figure shows it with a `Moving` mark, or else follows `onPlay`. */
  readonly play?: Player;

  readonly children?: ReactNode;
}

/** A figure under the thing to try with it. */
export function Task(props: TaskProps): ReactElement {
  const { name, text, goals, onReset, onShow, scene, play, children } = props;
  const words = useWords(WORDS).task;
  const playback = usePlayback(scene, play, props);
  const [reached, setReached] = useKept<readonly boolean[]>(`${name}.goals`, []);
  const ticks = goals.map(([, met], index) => met || Boolean(reached[index]));
  if (ticks.some((tick, index) => tick && !reached[index])) setReached(ticks);

  const reset = (): void => {
    setReached([]);
    playback.stop();
    onReset();
  };
  return (
    <div className="task rp-not-doc">
      <div className="task-head">
        <div className="task-text">
          <b>{words.try}</b> {typeof text === 'string' ? unbroken(text) : text}
        </div>
        <ul aria-live="polite">
          {goals.map(([goal], index) => (
            <li key={goal} data-reached={ticks[index]}>
              {ticks[index] ? (
                <Check size={16} strokeWidth={3} aria-hidden />
              ) : (
                <Flag size={16} aria-hidden />
              )}
              {goal}
              {ticks[index] && <span className="unseen"> ({words.done})</span>}
            </li>
          ))}
        </ul>
        <div className="task-buttons">
          {play && <PlayButton {...playback} />}
          {onShow && (
            <button type="button" onClick={onShow}>
              {words.show}
            </button>
          )}
          <button type="button" onClick={reset}>
            {words.reset}
          </button>
          <PlaygroundLink scene={scene} />
        </div>
      </div>
      <NowContext value={playback.now}>{children}</NowContext>
    </div>
  );
}
