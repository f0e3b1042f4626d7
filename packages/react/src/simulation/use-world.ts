'use client';

import { parseScene, physicsKey, type Scene } from '@carom/core';
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { attempt } from '../attempt.ts';
import { useAnimationFrame } from '../hooks/use-animation-frame.ts';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import { useControllable } from '../hooks/use-controllable.ts';
import { useLatest } from '../hooks/use-latest.ts';
import { checkUpTo } from './check.ts';
import { HIGHEST_FRAME_RATE } from './naive/naive-world.ts';
import { frameOf } from './playback/frame.ts';
import { Playback } from './playback/playback.ts';
import { stillOf } from './playback/still.ts';
import { useAwake } from './playback/use-awake.ts';
import { usePlaying } from './playback/use-playing.ts';
import type { PlaybackProps, WorldFrame, WorldState } from './types.ts';

const EMPTY: Scene = { version: 1, balls: [], obstacles: [] };

/** A new playback only for a scene that would run differently, so a parent may write its scene inline. */
function usePlayback(scene: Scene, frameRate: number | undefined): [Playback, Error | null] {
  const key = useMemo(() => physicsKey(scene), [scene]);
  const [kept, keep] = useState({ key, scene });
  if (kept.key !== key) keep({ key, scene });
  const source = kept.key === key ? kept.scene : scene;
  return useMemo(() => {
    const { value, error } = attempt(() => new Playback(source, frameRate));
    return [value ?? new Playback(EMPTY), error];
  }, [source, frameRate]);
}

function read({ recording, position }: Playback): WorldFrame {
  const { world, reached, traces, history } = recording;
  return { ...frameOf(world, traces, history), position, reached };
}

/** As with an event listener, an error goes to the console and the run goes on. */
function tell(listener: () => void): void {
  const { error } = attempt(listener);
  if (error) reportError(error);
}

/**
 * Runs a scene: play, pause, step and rewind. It renders when one of those happens, and not on each
 * frame: draw with `WorldMarks`, or with `subscribe` and `read`. Another scene starts a new run.
 */
export function useWorld(scene: Scene, props: PlaybackProps = {}): WorldState {
  const { trailSeconds = 2 } = props;
  const [wanted, setPlaying] = usePlaying(props);
  const [speed, setSpeed] = useControllable(
    props.speed,
    props.defaultSpeed ?? 1,
    props.onSpeedChange,
  );
  const [naive, setNaive] = useControllable(
    props.naive,
    props.defaultNaive ?? false,
    props.onNaiveChange,
  );
  const [frameRate, setFrameRate] = useControllable(
    props.frameRate,
    props.defaultFrameRate ?? 15,
    props.onFrameRateChange,
  );

  const parsed = useMemo(() => attempt(() => parseScene(scene)), [scene]);
  const [playback, refused] = usePlayback(parsed.value ?? EMPTY, naive ? frameRate : undefined);
  const options = attempt(() => {
    checkUpTo(speed, 1000, 'speed');
    checkUpTo(frameRate, HIGHEST_FRAME_RATE, 'frameRate');
    checkUpTo(trailSeconds, 30, 'trailSeconds');
  });
  const error = parsed.error ?? refused ?? options.error;
  const start = (!error && parsed.value) || EMPTY;

  const getStanding = (): Playback['standing'] => playback.standing;
  const standing = useSyncExternalStore(playback.changes.subscribe, getStanding, getStanding);
  const { busy, jammed, restedAt } = standing;
  const stopped = jammed !== null || restedAt !== null;
  const playing = wanted && !error && !stopped;
  const latest = useLatest({ ...props, setPlaying, playback });
  useBrowserLayoutEffect(
    () =>
      playback.configure(
        trailSeconds,
        (impact) => tell(() => latest.current.onImpact?.(impact)),
        (event) => tell(() => latest.current.onSensor?.(event)),
      ),
    [playback, trailSeconds, latest],
  );
  // As with a film that has ended, Play begins again.
  useBrowserLayoutEffect(() => {
    const run = latest.current.playback;
    if (wanted && run.standing.restedAt !== null) run.seek(0);
  }, [wanted, latest]);

  const [awake, watch] = useAwake();
  const running = awake && (playing || busy);
  useAnimationFrame((seconds) => playback.tick(seconds, playing ? speed : 0), running);
  useEffect(() => (running ? () => playback.rest() : undefined), [playback, running]);
  // Or the next edit would set the run going under the reader's hand.
  useEffect(() => {
    if (stopped) latest.current.setPlaying(false);
  }, [stopped, latest]);

  const still = useMemo(() => {
    if (playing || standing.busy) return null;
    const { world } = playback.recording;
    if (start === EMPTY || (world.time === 0 && world.impactCount === 0)) return start;
    return stillOf(world, start);
  }, [playback, standing, playing, start]);

  return {
    ...{ start, still, error, playing, speed, naive, frameRate, jammed, restedAt },
    slow: playing && standing.slow,
    stepped: standing.impacts,
    ...{ setPlaying, setSpeed, setNaive, setFrameRate, watch },
    step: () => {
      setPlaying(false);
      playback.step();
    },
    seek: (time, how) => {
      playback.seek(time, how?.showImpacts);
      setPlaying(false);
    },
    read: () => read(playback),
    subscribe: playback.frames.subscribe,
  };
}
