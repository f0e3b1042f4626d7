import { CanvasOnly } from '@carom/react';
import type { ReactElement } from 'react';
import { Shape } from 'react-konva';
import type { Pen } from './paint.ts';

/** A game's own artwork. It is painted again with each frame of `WorldMarks`, with no render. */
export function Painted({ paint }: { readonly paint: (pen: Pen) => void }): ReactElement {
  return (
    <CanvasOnly>
      {/* oxlint-disable-next-line no-underscore-dangle -- Konva's name for the canvas's own context */}
      <Shape listening={false} sceneFunc={(context) => paint(context._context)} />
    </CanvasOnly>
  );
}
