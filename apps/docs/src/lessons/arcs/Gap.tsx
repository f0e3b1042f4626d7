import type { ArcShape } from '@carom/core';
import { Arc } from '@carom/react';
import type { ReactElement } from 'react';

/** The part of the ring that an arc leaves out. */
export function Gap({ arc }: { readonly arc: ArcShape }): ReactElement {
  return (
    <Arc
      {...arc}
      startDeg={arc.endDeg}
      endDeg={arc.startDeg}
      color="muted"
      strokeWidth={1}
      dash="dashed"
    />
  );
}
