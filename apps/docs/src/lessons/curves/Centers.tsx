import type { Vec } from '@carom/core';
import { Line, Point } from '@carom/react';
import type { ReactElement } from 'react';
import { FIRST_ARC, JOINT } from './scenes.ts';

/** The centres of two arcs, each with its radius to the joint. */
export function Centers({ second }: { readonly second: Vec }): ReactElement {
  return (
    <>
      <Line points={[FIRST_ARC.center, JOINT]} dash="dotted" />
      <Line points={[second, JOINT]} dash="dashed" color="purple" />
      <Point at={FIRST_ARC.center} symbol="plus" label="𝒄₁" />
      <Point at={second} color="purple" label="𝒄₂" />
    </>
  );
}
