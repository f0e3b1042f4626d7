import { arcGeometry, type ArcShape, vec } from '@carom/core';
import { Label } from '@carom/react';
import type { ReactElement } from 'react';

/** Names an arc's start A and its end B. */
export function EndNames({ arc }: { readonly arc: ArcShape }): ReactElement {
  const { start, end } = arcGeometry(arc);
  return (
    <>
      <Label at={start} toward={vec.sub(start, arc.center)} text="𝑨" color="obstacle" />
      <Label at={end} toward={vec.sub(end, arc.center)} text="𝑩" color="obstacle" />
    </>
  );
}
