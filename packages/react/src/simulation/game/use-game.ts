'use client';

import { parseScene, type Scene } from '@carom/core';
import { useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { attempt } from '../../attempt.ts';
import { useAnimationFrame } from '../../hooks/use-animation-frame.ts';
import { useBrowserLayoutEffect } from '../../hooks/use-browser-layout-effect.ts';
import { checkUpTo } from '../check.ts';
import { useAwake } from '../playback/use-awake.ts';
import { Session, type Standing } from './session.ts';
import type { Game, GameOptions } from './types.ts';

/**
 * Owns a world and its loop, for a program that edits the world as it runs. It renders when the
 * balls stop or start, and not for a frame or an edit. A different scene starts the game again.
 */
export function useGame(scene: Scene, options: GameOptions = {}): Game {
  const { playing = true, speed = 1, trailSeconds = 2, frameRate, onFrame } = options;
  const [session] = useState(() => {
    const made = new Session();
    made.start(scene, frameRate);
    return made;
  });
  // By content, so that a parent may write its scene inline.
  const content = useMemo(() => {
    const { value, error } = attempt(() => JSON.stringify(parseScene(scene)));
    return value ?? error.message;
  }, [scene]);
  const given = useRef({ scene, content, frameRate });
  useBrowserLayoutEffect(() => {
    const was = given.current;
    given.current = { scene, content, frameRate };
    session.configure(options);
    if (was.content !== content || !Object.is(was.frameRate, frameRate))
      session.start(scene, frameRate);
  });
  const [restart] = useState(
    () => (from?: Scene | string) =>
      session.start(from ?? given.current.scene, given.current.frameRate),
  );

  const getStanding = (): Standing => session.standing;
  const { idle, ...standing } = useSyncExternalStore(
    session.changes.subscribe,
    getStanding,
    getStanding,
  );
  const error =
    standing.error ??
    attempt(() => {
      checkUpTo(speed, 1000, 'speed');
      checkUpTo(trailSeconds, 30, 'trailSeconds');
    }).error;
  const [awake, watch] = useAwake();
  useAnimationFrame(
    (seconds) => session.tick(seconds),
    playing && awake && !error && (!idle || onFrame !== undefined),
  );

  const { world, read, frames } = session;
  return { ...standing, error, world, restart, read, watch, subscribe: frames.subscribe };
}
