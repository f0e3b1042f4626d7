'use client';

import type { ReactElement } from 'react';
import { renderer } from '../renderers/current.ts';
import type { SlotProps } from '../renderers/renderer.ts';
import { usePicture } from './context.ts';

/** One node of the figure's canvas. On paper it paints nothing, since SVG stands in for it. */
export function Slot({ node, paint }: Omit<SlotProps<object>, 'view'>): ReactElement {
  const { view, medium } = usePicture();
  return <renderer.Slot view={view} node={node} paint={medium === 'canvas' ? paint : undefined} />;
}
