'use client';

import type Konva from 'konva';
import { useId, useRef, type ReactElement } from 'react';
import { checkNumbers } from '../drawing/check.ts';
import type { Glyph } from '../drawing/glyph.ts';
import { glowOf, strokesOf } from '../drawing/strokes.ts';
import { useHighlight, usePicture } from './context.ts';
import { PixelShape } from './PixelShape.tsx';
import { useRegistered } from './use-registry.ts';

export interface InkProps {
  /** The mark's name, for errors. */
  readonly name: string;
  readonly glyphs: readonly Glyph[];
}

function CanvasInk({ glyphs }: InkProps): ReactElement {
  const picture = usePicture();
  const [lit] = useHighlight();
  const node = useRef<Konva.Shape>(null);
  useRegistered(picture.glyphs, glyphs, node);
  const strokes = glyphs.flatMap((glyph) => {
    const own = strokesOf(glyph, picture.view);
    return glyph.term === lit ? [...glowOf(own), ...own] : own;
  });
  return <PixelShape node={node} strokes={strokes} />;
}

// A server runs no effects, so the glyphs are noted while rendering. The id makes that repeatable.
function StillInk({ glyphs }: InkProps): null {
  usePicture().glyphs.set(useId(), glyphs);
  return null;
}

/** Draws glyphs with the figure's painter. Every mark comes down to this, and uses no hook itself. */
export function Ink(props: InkProps): ReactElement {
  const { medium } = usePicture();
  for (const glyph of props.glyphs) checkNumbers(glyph, props.name);
  return medium === 'still' ? <StillInk {...props} /> : <CanvasInk {...props} />;
}
