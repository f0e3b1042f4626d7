'use client';

import type { ReactElement } from 'react';
import { Toggle } from '../../controls/Toggle.tsx';
import { useWordsFrom } from '../../words/LocaleProvider.tsx';
import { SIMULATION_TEXTS } from '../../words/simulation/index.ts';
import { tunnellingTexts } from '../naive/tally.ts';
import type { WorldState } from '../types.ts';
import { Choice } from './Choice.tsx';
import { LiveText } from './LiveText.tsx';

const FRAME_RATES = [2, 5, 10, 15, 30, 60, 120, 240];

/** The switch to the naive method, with its frame rate and the count of what it lets through. */
export function NaiveSwitch({
  world,
  offered,
}: {
  readonly world: WorldState;
  readonly offered: boolean;
}): ReactElement {
  const words = useWordsFrom(SIMULATION_TEXTS);
  const { say } = words;
  return (
    <>
      {offered && (
        <Toggle label={say('world.naive')} checked={world.naive} onChange={world.setNaive} />
      )}
      {offered && world.naive && (
        <Choice
          label={say('world.frameRate')}
          options={FRAME_RATES}
          text={(rate) => say('world.fps', { rate })}
          value={world.frameRate}
          onChange={world.setFrameRate}
        />
      )}
      {world.naive && (
        <span className="carom-count" data-last={offered ? '' : undefined}>
          <LiveText
            world={world}
            text={(frame) => tunnellingTexts(frame, 'count', words).join(' · ')}
          />
        </span>
      )}
    </>
  );
}
