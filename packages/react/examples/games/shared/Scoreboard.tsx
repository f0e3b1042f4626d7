import type { ReactElement } from 'react';

type Entry = readonly [name: string, value: string | number];

/** The numbers above a game. They change too often to be announced. */
export function Scoreboard({ entries }: { readonly entries: readonly Entry[] }): ReactElement {
  return (
    <div style={{ display: 'flex', justifyContent: 'space-between', gap: 8, padding: '6px 14px' }}>
      {entries.map(([name, value]) => (
        <div key={name} style={{ whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' }}>
          <div style={{ fontSize: 12 }}>{name}</div>
          <div style={{ font: '700 18px/1.2 system-ui' }} data-score={name}>
            {value}
          </div>
        </div>
      ))}
    </div>
  );
}
