'use client';

import { useState } from 'react';

/** For a projector. */
export interface PresentProps {
  /** Fills the window, with the result hidden until it is revealed. The reader may leave. */
  readonly present?: boolean;
}

type Stage = 'off' | 'concealed' | 'revealed';

/** Whether a figure fills the screen, and whether its result is still hidden there. */
export interface Presenting {
  readonly isOn: boolean;
  readonly concealed: boolean;
  readonly set: (stage: Stage) => void;
}

/** The state of presenting. The reader's choice holds until `present` changes. */
export function usePresenting({ present = false }: PresentProps): Presenting {
  const first: Stage = present ? 'concealed' : 'off';
  const [[stage, over], keep] = useState<[Stage, Stage]>([first, first]);
  if (over !== first) keep([first, first]);
  return {
    isOn: stage !== 'off',
    concealed: stage === 'concealed',
    set: (next) => keep([next, first]),
  };
}
