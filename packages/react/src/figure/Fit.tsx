'use client';

import type { Rect } from '@carom/core';
import { useContext, useRef } from 'react';
import { boundsOf, viewAround } from '../drawing/fit.ts';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import { GestureContext, usePicture } from '../picture/context.ts';
import { useItems } from '../picture/use-items.ts';

interface FitProps {
  readonly fitted: Rect | null;
  readonly onFit: (rect: Rect) => void;
  /** One fit is allowed for each value, or a mark that follows the view would chase it for ever. */
  readonly occasion: unknown;
}

/** Whether `view` still holds `bounds`, and at a size worth looking at. */
function suits(view: Rect, bounds: Rect): boolean {
  return (
    bounds.x >= view.x &&
    bounds.y >= view.y &&
    bounds.x + bounds.width <= view.x + view.width &&
    bounds.y + bounds.height <= view.y + view.height &&
    Math.max(bounds.width / view.width, bounds.height / view.height) > 1 / 3
  );
}

/** Fits the view to the marks: at first, and when they change by anything but the reader's hand. */
export function Fit({ fitted, onFit, occasion }: FitProps): null {
  const { view, ...picture } = usePicture();
  const glyphs = useItems(picture.glyphs);
  const editing = useContext(GestureContext);
  const seen = useRef({ bounds: '', editing: false, fittedFor: {} as unknown });

  useBrowserLayoutEffect(() => {
    const bounds = boundsOf(picture.glyphs.items());
    const before = seen.current;
    seen.current = { ...before, bounds: JSON.stringify(bounds), editing };
    if (!bounds || editing || before.editing || before.fittedFor === occasion) return;
    if (fitted && (before.bounds === seen.current.bounds || suits(view.visible, bounds))) return;
    seen.current.fittedFor = occasion;
    onFit(viewAround(bounds));
  }, [glyphs, picture.glyphs, editing, fitted, occasion, onFit, view]);
  return null;
}
