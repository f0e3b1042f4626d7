import type { Vec } from '@carom/core';
import type { Size } from '../drawing/view.ts';

/** Where a pointer is in the frame's own pixels, however a parent has scaled it. */
export function pixelOf(
  pointer: { readonly clientX: number; readonly clientY: number },
  frame: Element,
  size: Size,
): Vec {
  const box = frame.getBoundingClientRect();
  return {
    x: (pointer.clientX - box.left) * (size.width / box.width || 1),
    y: (pointer.clientY - box.top) * (size.height / box.height || 1),
  };
}
