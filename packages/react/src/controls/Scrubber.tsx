'use client';

import { useMemo, type ChangeEvent, type KeyboardEvent, type ReactElement } from 'react';
import { clamp } from '../drawing/view.ts';
import { useStable } from '../hooks/use-stable.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { SWEEP_TEXTS } from '../words/sweep/index.ts';
import { tidy } from '../words/numbers.ts';
import { arrowOf, consume, keepingKeys } from './keys.ts';

/** The props of `Scrubber`. */
export interface ScrubberProps {
  /** The fraction of the move, from 0 to 1. */
  readonly value: number;
  readonly onChange: (t: number) => void;
  /** The moment of the hit: it is marked on the track, and the thumb stops there. */
  readonly hitAt?: number | null;
}

const KEY_STEP = 0.01;
const SNAP = 0.012;
const THUMB_WIDTH = 16;

/** A slider for the time t along a move. */
export function Scrubber({ value, onChange, hitAt = null }: ScrubberProps): ReactElement {
  const words = useWordsFrom(SWEEP_TEXTS);
  const t = value.toFixed(3).replace('.', words.messages.decimalSign);

  const onKey = useStable((event: KeyboardEvent): void => {
    const arrow = arrowOf(event.key);
    if (/^(Page|Home|End)/.test(event.key)) event.stopPropagation();
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    consume(event);
    const stride = (arrow.x - arrow.y) * KEY_STEP * (event.shiftKey ? 10 : 1);
    const next = clamp(tidy(value + stride, KEY_STEP * 1.5), 0, 1);
    onChange(hitAt !== null && (hitAt - value) * (next - hitAt) > 0 ? hitAt : next);
  });
  const onSlide = useStable(
    ({ target: { valueAsNumber: next } }: ChangeEvent<HTMLInputElement>) => {
      // Only on the way in, or a screen reader's small steps could never leave.
      const caught = hitAt !== null && Math.abs(next - hitAt) < SNAP;
      onChange(caught && Math.abs(next - value) > 0.0015 ? hitAt : next);
    },
  );
  const valueText = value === hitAt ? words.say('control.timeOfHit', { t }) : t;
  // A drag in the picture moves only the tick.
  const slider = useMemo(
    () => (
      <input
        type="range"
        min={0}
        max={1}
        step={0.001}
        value={value.toFixed(3)}
        aria-label={words.say('control.time')}
        aria-valuetext={valueText}
        onChange={onSlide}
        {...keepingKeys(/^Arrow/)}
        onKeyDownCapture={onKey}
      />
    ),
    [value, valueText, words, onSlide, onKey],
  );

  return (
    <div className="carom-scrubber">
      <span className="carom-reading" aria-hidden>
        <span className="carom-symbol">t</span> = {t}
      </span>
      <div className="carom-track">
        {hitAt !== null && (
          <span
            className="carom-tick"
            style={{
              left: `calc(${THUMB_WIDTH / 2}px + (100% - ${THUMB_WIDTH}px)*${hitAt.toFixed(4)})`,
            }}
          />
        )}
        {slider}
      </div>
    </div>
  );
}
