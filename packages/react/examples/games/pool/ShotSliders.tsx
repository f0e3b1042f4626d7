import { Controls, useWordsFrom } from '@carom/react';
import type { ReactElement } from 'react';
import type { Shot } from './shot.ts';
import { WORDS } from './words/index.ts';

interface ShotSlidersProps {
  readonly shot: Shot;
  readonly onChange: (change: Partial<Shot>) => void;
}

/** Power and spin, beside a cue ball that shows where the tip will strike. */
export function ShotSliders({ shot, onChange }: ShotSlidersProps): ReactElement {
  const { say } = useWordsFrom(WORDS);
  const reach = 10 / Math.max(1, Math.hypot(shot.follow, shot.side));
  return (
    <Controls>
      {(['power', 'follow', 'side'] as const).map((name) => (
        <label key={name} style={{ flex: name === 'power' ? '2 1 280px' : '1 1 90px' }}>
          {say(name)}
          <input
            type="range"
            min={name === 'power' ? 0 : -1}
            max={1}
            step={name === 'power' ? 0.01 : 0.05}
            value={shot[name]}
            onChange={({ target }) => onChange({ [name]: target.valueAsNumber })}
            style={{
              display: 'block',
              width: '100%',
              height: 26,
              margin: 0,
              accentColor: '#17805a',
            }}
          />
        </label>
      ))}
      <svg viewBox="-21 -21 42 42" width={44} height={44} aria-hidden>
        <circle r={20} fill="#fbf8ee" stroke="#888" />
        <circle cx={reach * shot.side} cy={-reach * shot.follow} r={4} fill="#d92b2b" />
      </svg>
    </Controls>
  );
}
