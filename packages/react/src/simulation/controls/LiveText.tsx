'use client';

import { useState, type ReactElement } from 'react';
import type { WorldFrame, WorldState } from '../types.ts';
import { useFrames } from '../use-frames.ts';

interface LiveTextProps {
  readonly world: WorldState;
  readonly text: (frame: WorldFrame) => string;
}

export function setText(element: Element | null | undefined, text: string): void {
  if (element && element.textContent !== text) element.textContent = text;
}

/** A reading that follows a run without a render. React writes only its first text. */
export function LiveText({ world, text }: LiveTextProps): ReactElement {
  const [first] = useState(() => text(world.read()));
  const span = useFrames<HTMLSpanElement>(world, (element, frame) => setText(element, text(frame)));
  return <span ref={span}>{first}</span>;
}
