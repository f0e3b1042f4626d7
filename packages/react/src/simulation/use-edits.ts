'use client';

import { physicsKey, withAppearance, type Scene } from '@carom/core';
import { useMemo, useRef, useState } from 'react';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import type { SceneState } from '../hooks/use-scene.ts';
import type { WorldState } from './types.ts';

/** The reader's edits to a run. Each makes the moment that was edited the new start. */
export interface Edits extends Pick<SceneState, 'change' | 'commit'> {
  /** The scene before the reader's edits. */
  readonly authored: Scene;
  /** Whether there has been an edit, and whether one still stands. */
  readonly touched: boolean;
  readonly edited: boolean;
  readonly restore: () => void;
}

/** The moment of a run at which an edit began. */
interface Fork {
  readonly start: Scene;
  readonly time: number;
  readonly key: string;
}

export function useEdits(state: SceneState, world: WorldState): Edits {
  const key = useMemo(() => physicsKey(state.scene), [state.scene]);
  const [last, setLast] = useState<{ authored: Scene; offered: string } | null>(null);
  const authored = last?.offered === key ? last.authored : state.scene;
  const authoredKey = useMemo(() => physicsKey(authored), [authored]);
  const fork = useRef<Fork | null>(null);
  const resume = useRef<Fork | null>(null);

  // A drag that is cancelled must not cost the reader their timeline.
  useBrowserLayoutEffect(() => {
    const back = resume.current;
    if (!back || physicsKey(back.start) !== key) return;
    resume.current = null;
    world.seek(back.time);
  });

  const change = (next: Scene): void => {
    const { position: time } = world.read();
    if (time > 0 && world.still)
      fork.current = { start: state.scene, time, key: physicsKey(world.still) };
    const offered = physicsKey(next);
    const back = (resume.current = fork.current?.key === offered ? fork.current : null);
    setLast({ authored, offered: back ? physicsKey(back.start) : offered });
    state.change(back?.start ?? next);
  };
  const commit = (next: Scene): void => {
    fork.current = null;
    state.commit(next);
  };
  const restore = (): void => {
    const next = withAppearance(authored, state.scene);
    world.setPlaying(false);
    state.change(next);
    commit(next);
  };
  return { authored, change, commit, restore, touched: last !== null, edited: authoredKey !== key };
}
