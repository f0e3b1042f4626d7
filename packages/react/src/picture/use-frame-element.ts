'use client';

import { useEffect, useState } from 'react';
import { usePicture } from './context.ts';

/** The element that holds the canvas, once there is one. For the children of a `Figure`. */
export function useFrameElement(): HTMLElement | null {
  const { frame } = usePicture();
  const [element, setElement] = useState<HTMLElement | null>(null);
  // Konva's renderer may run a child's effects before React has given the frame its ref.
  useEffect(() => queueMicrotask(() => setElement(frame.current)), [frame]);
  return element;
}
