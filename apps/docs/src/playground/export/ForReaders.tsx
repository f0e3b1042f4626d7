import { useState, type ReactElement } from 'react';
import { useWords } from '../../parts/language.ts';
import { useEditor } from '../state/context.ts';
import { THEMES, type Look } from '../state/look.ts';
import { Checkbox } from '../ui/Checkbox.tsx';
import { Choices } from '../ui/Choices.tsx';
import { WORDS } from './words.ts';

type Locks = Pick<Look, 'locked' | 'unlocked'>;

const MOVABLE = ['all', 'balls', 'none'] as const;
const LOCKS: Record<(typeof MOVABLE)[number], Locks> = {
  all: { locked: false, unlocked: [] },
  balls: { locked: ['obstacles'], unlocked: [] },
  none: { locked: true, unlocked: [] },
};

/** A reopened snippet may have locks of its own, finer than the three that are offered. */
function movableIn({ locked, unlocked }: Locks): keyof typeof LOCKS | 'some' {
  const given = JSON.stringify({ locked, unlocked });
  return MOVABLE.find((name) => JSON.stringify(LOCKS[name]) === given) ?? 'some';
}

/** The settings that apply to an embedded figure, and not to the editor. */
export function ForReaders({ look }: { readonly look: Look }): ReactElement {
  const [, dispatch] = useEditor();
  const text = useWords(WORDS);
  const [opened] = useState<Locks>({ locked: look.locked, unlocked: look.unlocked });
  const choose = (change: Partial<Look>): void => dispatch({ type: 'look', change });
  const runs = look.mode === 'simulation';
  return (
    <section>
      <h3>{text.forReaders}</h3>
      <div className="pg-row">
        <span>{text.movable}</span>
        <Choices
          label={text.movable}
          values={movableIn(opened) === 'some' ? [...MOVABLE, 'some'] : MOVABLE}
          names={text.movables}
          value={movableIn(look)}
          onChange={(movable) => choose(movable === 'some' ? opened : LOCKS[movable])}
        />
      </div>
      <div className="pg-row">
        <span>{text.theme}</span>
        <Choices
          label={text.theme}
          values={THEMES}
          names={text.themes}
          value={look.theme}
          onChange={(theme) => choose({ theme })}
        />
      </div>
      <div className="pg-buttons">
        <Checkbox
          label={text.controls}
          checked={look.controls !== false}
          onChange={(controls) => choose({ controls })}
        />
        {runs && (
          <Checkbox
            label={text.autoplay}
            checked={look.autoplay}
            onChange={(autoplay) => choose({ autoplay })}
          />
        )}
      </div>
      {runs && !look.controls && <p className="pg-note">{text.playStays}</p>}
    </section>
  );
}
