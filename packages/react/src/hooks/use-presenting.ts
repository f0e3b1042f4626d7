'use client';

import { useMemo, useState } from 'react';

/** For a projector. */
export interface PresentProps {
  /** Fills the window, with the result hidden until it is revealed. The reader may leave. */
  readonly present?: boolean;
}

type PresentMode = 'off' | 'concealed' | 'revealed';

/** Whether a figure fills the screen, and whether its result is still hidden there. */
export interface Presenting {
  readonly isOn: boolean;
  readonly concealed: boolean;
  readonly set: (mode: PresentMode) => void;
}

/** The state of presenting. The reader's choice holds until `present` changes. */
export function usePresenting({ present = false }: PresentProps): Presenting {
  const first: PresentMode = present ? 'concealed' : 'off';
  const [[mode, over], keep] = useState<[PresentMode, PresentMode]>([first, first]);
  if (over !== first) keep([first, first]);
  return useMemo(
    () => ({
      isOn: mode !== 'off',
      concealed: mode === 'concealed',
      set: (next) => keep([next, first]),
    }),
    [mode, first],
  );
}
