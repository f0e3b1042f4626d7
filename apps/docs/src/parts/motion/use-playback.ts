import type { Scene } from '@carom/core';
import { useAnimationFrame } from '@carom/react';
import { useMemo, useState } from 'react';
import type { Motion, Player } from './players.ts';

// The last picture stays a moment, so that it is seen.
const HOLD_SECONDS = 0.8;

export interface Playback {
  readonly isPlaying: boolean;
  /** The scene at this moment, or null while it is not being played. */
  readonly now: Scene | null;
  readonly toggle: () => void;
  readonly stop: () => void;
}

/** How much of a motion has been shown after `elapsed` seconds. */
export function shareOf(elapsed: number, { seconds }: Motion): number {
  return Math.min(elapsed / seconds, 1);
}

export function isOver(elapsed: number, { seconds }: Motion): boolean {
  return elapsed > seconds + HOLD_SECONDS;
}

export interface PlaybackOptions {
  /** Called on each frame with the share of the motion that has been shown. */
  readonly onPlay?: (share: number) => void;
  /** Playing stops when this changes. Without it, the reader may drag while it plays. */
  readonly stopsWith?: unknown;
}

/** Plays a figure's scene once, when the reader asks. */
export function usePlayback(
  scene: Scene | undefined,
  play: Player | undefined,
  { onPlay, stopsWith }: PlaybackOptions,
): Playback {
  const [elapsed, setElapsed] = useState<number | null>(null);
  const [isPlaying, setPlaying] = useState(false);
  const isBegun = elapsed !== null;
  const motion = useMemo(() => (isBegun && scene && play?.(scene)) || null, [isBegun, scene, play]);
  const stop = (): void => {
    setPlaying(false);
    setElapsed(null);
  };
  const [last, setLast] = useState(stopsWith);
  if (last !== stopsWith) {
    setLast(stopsWith);
    stop();
  }
  useAnimationFrame((seconds) => {
    const next = (elapsed ?? 0) + seconds;
    if (!motion || isOver(next, motion)) return stop();
    setElapsed(next);
    onPlay?.(shareOf(next, motion));
  }, isPlaying);
  return {
    isPlaying,
    now: motion && motion.at(shareOf(elapsed ?? 0, motion)),
    toggle: () => {
      setPlaying(!isPlaying);
      setElapsed(elapsed ?? 0);
    },
    stop,
  };
}
