import type { Vec } from '@carom/core';
import { clamp, type Size } from './view.ts';

/** The nearest pixel at least `inset` inside the frame. */
export function insideFrame(pixel: Vec, frame: Size, inset: number): Vec {
  return {
    x: clamp(pixel.x, inset, frame.width - inset),
    y: clamp(pixel.y, inset, frame.height - inset),
  };
}
