'use client';

import { useState } from 'react';
import { useReducedMotion } from '../../hooks/use-reduced-motion.ts';
import type { PlaybackProps } from '../types.ts';

/** The parent's word, or else the reader's, or else `autoPlay` if the reader does not mind motion. */
export function usePlaying(props: PlaybackProps): [boolean, (playing: boolean) => void] {
  const calm = useReducedMotion();
  const [chosen, setChosen] = useState<boolean | null>(null);
  const playing = props.playing ?? chosen ?? (Boolean(props.autoPlay) && !calm);
  const set = (next: boolean): void => {
    setChosen(next);
    if (next !== playing) props.onPlayingChange?.(next);
  };
  return [playing, set];
}
