'use client';

import type { ReactElement, ReactNode } from 'react';
import { usePicture } from './context.ts';

/**
 * Keeps its children out of a server's SVG. Wrap a component of yours that returns react-konva
 * nodes in it. Nodes written directly in a `Figure` are kept out without it.
 */
export function CanvasOnly({ children }: { readonly children?: ReactNode }): ReactElement | null {
  return usePicture().medium === 'still' ? null : <>{children}</>;
}
