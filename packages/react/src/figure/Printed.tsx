'use client';

import type { ReactElement } from 'react';
import type { Framing } from '../drawing/framing.ts';
import { usePicture } from '../picture/context.ts';
import { useItems } from '../picture/use-items.ts';
import { SvgPicture } from './SvgPicture.tsx';

/** The marks as SVG, which stands in for the canvas on paper. */
export function Printed({ framing }: { readonly framing: Framing }): ReactElement {
  const { glyphs, view } = usePicture();
  return <SvgPicture glyphs={useItems(glyphs)} view={view} options={framing} />;
}
