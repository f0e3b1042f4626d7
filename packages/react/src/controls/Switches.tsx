'use client';

import { memo, type ReactElement } from 'react';
import { Controls } from './Controls.tsx';
import { Toggle } from './Toggle.tsx';
import { useStable } from '../hooks/use-stable.ts';
import type { Show } from '../sweep/parts.ts';
import { useWordsFrom } from '../words/LocaleProvider.tsx';
import { SWEEP_TEXTS } from '../words/sweep/index.ts';

/** The parts of a sweep that have a switch. */
export type SwitchName = 'construction' | 'bounce' | 'endsOnly' | 'pieces';

/** The props of `Switches`. */
export interface SwitchesProps {
  readonly offered: readonly SwitchName[];
  readonly show: Show;
  readonly onChange: (name: SwitchName, checked: boolean) => void;
}

const Row = /* @__PURE__ */ memo(
  function Row({ offered, show, onChange }: SwitchesProps): ReactElement {
    const { say } = useWordsFrom(SWEEP_TEXTS);
    return (
      <Controls>
        {offered.map((name) => (
          <Toggle
            key={name}
            label={say(`control.${name}`)}
            checked={show[name] ?? false}
            onChange={(checked) => onChange(name, checked)}
          />
        ))}
      </Controls>
    );
  },
  (before, after) =>
    before.offered.join() === after.offered.join() &&
    after.offered.every((name) => before.show[name] === after.show[name]),
);

/** A row of switches for a sweep's parts, for a figure's footer. A drag does not render it again. */
export function Switches({ onChange, ...props }: SwitchesProps): ReactElement {
  return <Row {...props} onChange={useStable(onChange)} />;
}
