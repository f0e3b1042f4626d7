import type { Rect } from '@carom/core';
import type { BackdropOptions } from '../drawing/backdrop.ts';
import { checkNumbers, checkSize } from '../drawing/check.ts';
import { clamp, DEFAULT_ASPECT_RATIO } from '../drawing/view.ts';
import type { ViewProps } from './props.ts';

/** How a figure frames its scene. */
export interface Framing extends BackdropOptions {
  readonly rect: Rect | undefined;
  readonly aspectRatio: number;
  readonly yUp: boolean;
}

/** Checks a figure's view props, and fills in their defaults. */
export function framingOf({ view, aspectRatio, yUp = false, grid, axes }: ViewProps): Framing {
  if (view) {
    checkNumbers({ x: Number(view.x), y: Number(view.y) }, 'view');
    checkSize(view.width, 'view.width');
    checkSize(view.height, 'view.height');
  }
  if (aspectRatio !== undefined) checkSize(aspectRatio, 'aspectRatio');
  const natural = view ? clamp(view.width / view.height, 0.2, 8) : DEFAULT_ASPECT_RATIO;
  return { rect: view, aspectRatio: aspectRatio ?? natural, yUp, grid, axes };
}
