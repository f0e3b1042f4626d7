'use client';

import type Konva from 'konva';
import type { ReactElement, Ref } from 'react';
import { Shape } from 'react-konva';
import type { Stroke } from '../drawing/strokes.ts';
import type { Caption } from '../drawing/text.ts';
import { paintCaption, paintStroke } from '../painters/canvas.ts';
import { usePicture } from './context.ts';

interface PixelShapeProps {
  readonly strokes: readonly Stroke[];
  readonly captions?: readonly Caption[];
  readonly node?: Ref<Konva.Shape>;
}

/** A Konva shape that undoes the layer's zoom, and paints in the frame's pixels. */
export function PixelShape({ strokes, captions = [], node }: PixelShapeProps): ReactElement {
  const { view, palette, medium } = usePicture();
  return (
    <Shape
      ref={node}
      {...view.toScene({ x: 0, y: 0 })}
      scaleX={1 / view.scale}
      scaleY={(view.yUp ? -1 : 1) / view.scale}
      listening={false}
      visible={medium === 'canvas'}
      sceneFunc={({ _context: pen }) => {
        for (const stroke of strokes) paintStroke(pen, stroke, palette);
        for (const caption of captions) paintCaption(pen, caption, palette);
      }}
    />
  );
}
