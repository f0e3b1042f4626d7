import type { Scene } from '@carom/core';
import { useAnimationFrame, useReducedMotion } from '@carom/react';
import { type ReactElement, type ReactNode, useMemo, useRef, useState } from 'react';
import { useKept } from '../kept.ts';
import { useWords } from '../language.ts';
import { NowContext } from '../motion/Moving.tsx';
import { PlayButton } from '../motion/PlayButton.tsx';
import { useInView } from '../motion/use-in-view.ts';
import { isOver, shareOf } from '../motion/use-playback.ts';
import { PlaygroundLink } from '../PlaygroundLink.tsx';
import '../task.css';
import { WORDS } from '../words.ts';
import type { Toy } from './toy.ts';
import { ToyFigure } from './ToyFigure.tsx';

/** What a lesson opens on: a toy that plays over and over, unless the reader prefers less motion. */
export function Opening({
  of: toy,
  children,
}: {
  readonly of: Toy;
  readonly children: ReactNode;
}): ReactElement {
  const words = useWords(WORDS);
  const ref = useRef<HTMLDivElement>(null);
  const [scene, setScene] = useKept('opening.scene', toy.scene);
  const [wanted, setWanted] = useKept<boolean | null>('opening.playing', null);
  const [elapsed, setElapsed] = useState(0);
  const prefersStill = useReducedMotion();
  const isPlaying = wanted ?? !prefersStill;
  const isInView = useInView(ref);
  const motion = useMemo(() => toy.play(scene), [toy, scene]);
  useAnimationFrame(
    (seconds) => setElapsed((last) => (isOver(last, motion) ? 0 : last + seconds)),
    isPlaying && isInView,
  );

  const change = (next: Scene): void => {
    setScene(next);
    if (isPlaying) setElapsed(0);
  };
  const share = shareOf(elapsed, motion);
  return (
    <div className="opening rp-not-doc" ref={ref}>
      <NowContext value={elapsed > 0 ? motion.at(share) : null}>
        <ToyFigure toy={toy} scene={scene} onChange={change} label={words.opening.label} />
      </NowContext>
      <div className="task-head">
        <div className="task-text">{children}</div>
        <input
          type="range"
          aria-label={words.opening.time}
          max={100}
          value={Math.round(100 * share)}
          onChange={({ target }) => {
            setWanted(false);
            setElapsed((target.valueAsNumber / 100) * motion.seconds);
          }}
        />
        <div className="task-buttons">
          <PlayButton isPlaying={isPlaying} toggle={() => setWanted(!isPlaying)} />
          <button type="button" onClick={() => change(toy.scene)}>
            {words.task.reset}
          </button>
          <PlaygroundLink scene={scene} />
        </div>
      </div>
    </div>
  );
}
