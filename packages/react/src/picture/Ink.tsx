'use client';

import { useId, useMemo, useRef, type ReactElement } from 'react';
import { checkNumbers } from '../drawing/check.ts';
import type { Glyph } from '../drawing/glyph.ts';
import { litStrokes } from '../drawing/strokes.ts';
import { useHighlight, usePicture } from './context.ts';
import { Slot } from './Slot.tsx';
import { useRegistered } from './use-registry.ts';

export interface InkProps {
  /** The mark's name, for errors. */
  readonly name: string;
  readonly glyphs: readonly Glyph[];
}

function CanvasInk({ glyphs }: InkProps): ReactElement {
  const { view, palette, paintStrokes, glyphs: registry } = usePicture();
  const [lit] = useHighlight();
  const node = useRef<object>(null);
  useRegistered(registry, glyphs, node);
  const strokes = useMemo(() => litStrokes(glyphs, view, lit), [glyphs, view, lit]);
  return <Slot node={node} paint={(pen) => paintStrokes?.(pen, strokes, palette)} />;
}

// A server runs no effects, so the glyphs are noted while rendering. The id makes that repeatable.
function StillInk({ glyphs }: InkProps): null {
  usePicture().glyphs.set(useId(), glyphs);
  return null;
}

/** Draws glyphs with the figure's painter. They take one node of the canvas, however many. */
export function Ink(props: InkProps): ReactElement {
  const { medium } = usePicture();
  for (const glyph of props.glyphs) checkNumbers(glyph, props.name);
  return medium === 'still' ? <StillInk {...props} /> : <CanvasInk {...props} />;
}
