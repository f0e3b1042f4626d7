'use client';

import { useEffect, useRef, type ReactElement } from 'react';
import type { Glyph } from '../drawing/glyph.ts';
import { layOutLabels } from '../drawing/labels.ts';
import { strokesOf } from '../drawing/strokes.ts';
import { paintCaptions, paintStrokes, type Pen } from '../painters/canvas.ts';
import { renderer } from '../renderers/current.ts';
import { usePicture } from './context.ts';
import { Ink } from './Ink.tsx';
import { Slot } from './Slot.tsx';

interface MovingInkProps {
  /** The mark's name, for errors. */
  readonly name: string;
  /** The glyphs of the present moment. */
  readonly read: () => readonly Glyph[];
  /** Calls a listener at each new moment, until the function that it returns is called. */
  readonly subscribe: (listener: () => void) => () => void;
}

/** Draws glyphs that change at every frame, without a render. */
export function MovingInk({ name, read, subscribe }: MovingInkProps): ReactElement {
  const { view, palette, medium } = usePicture();
  const node = useRef<object>(null);
  useEffect(
    () =>
      subscribe(() => {
        if (node.current) renderer.repaint(node.current, 'now');
      }),
    [subscribe],
  );
  if (medium !== 'canvas') return <Ink name={name} glyphs={read()} />;

  const paint = (pen: Pen): void => {
    const glyphs = read();
    // These words avoid only each other: dodging lines as well would make them jump about.
    const words = glyphs.filter((glyph) => 'text' in glyph);
    const { captions, leaders } = layOutLabels(words, view);
    paintStrokes(pen, [...glyphs.flatMap((glyph) => strokesOf(glyph, view)), ...leaders], palette);
    paintCaptions(pen, captions, palette);
  };
  return <Slot node={node} paint={paint} />;
}
