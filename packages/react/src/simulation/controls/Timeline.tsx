'use client';

import type { KeyboardEvent, ReactElement } from 'react';
import { arrowOf, consume, keepingKeys } from '../../controls/keys.ts';
import { clamp, roundStep } from '../../drawing/view.ts';
import { useWordsFrom } from '../../words/LocaleProvider.tsx';
import { SIMULATION_TEXTS } from '../../words/simulation/index.ts';
import { clockText } from '../describe.ts';
import type { WorldFrame, WorldState } from '../types.ts';
import { useFrames } from '../use-frames.ts';
import { LiveText } from './LiveText.tsx';

const SHORTEST = 10;

/** It grows in jumps, so that the thumb is seen to move. */
function lengthOf({ reached }: WorldFrame): number {
  return SHORTEST * 2 ** Math.max(0, Math.ceil(Math.log2(reached / SHORTEST)));
}

/** A slider that takes a run to any moment, back or ahead. */
export function Timeline({ world }: { readonly world: WorldState }): ReactElement {
  const words = useWordsFrom(SIMULATION_TEXTS);
  const reading = (time: number, decimals: number): string =>
    words.say('world.seconds', { t: clockText(time, decimals, words) });
  const slider = useFrames<HTMLInputElement>(world, (input, frame) => {
    input.max = String(lengthOf(frame));
    input.valueAsNumber = frame.position;
    // In whole seconds while it runs, or a screen reader that has the focus here would never stop.
    input.setAttribute('aria-valuetext', reading(frame.position, world.playing ? 0 : 2));
  });

  const onKey = (event: KeyboardEvent): void => {
    const arrow = arrowOf(event.key);
    if (/^(Page|Home|End)/.test(event.key)) event.stopPropagation();
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    consume(event);
    const frame = world.read();
    const stride = roundStep(lengthOf(frame) / 100) * (event.shiftKey ? 10 : 1);
    const next = frame.position + (arrow.x - arrow.y) * stride;
    world.seek(clamp(Number(next.toFixed(2)), 0, lengthOf(frame)));
  };

  return (
    <div className="carom-scrubber">
      <span className="carom-reading" aria-hidden>
        <LiveText world={world} text={(frame) => reading(frame.world.time, 2)} />
      </span>
      <div className="carom-track">
        <input
          ref={slider}
          type="range"
          min={0}
          max={SHORTEST}
          step={0.01}
          defaultValue={0}
          aria-label={words.say('world.timeline')}
          // Not onChange: React drops that when it takes the value for one that it has seen.
          onInput={(event) => world.seek(event.currentTarget.valueAsNumber)}
          {...keepingKeys(/^Arrow/)}
          onKeyDownCapture={onKey}
        />
      </div>
    </div>
  );
}
