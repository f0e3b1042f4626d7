'use client';

import { parseScene, physicsKey, withAppearance, type Scene } from '@carom/core';
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { attempt } from '../attempt.ts';
import { useAnimationFrame } from '../hooks/use-animation-frame.ts';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import { useControllable } from '../hooks/use-controllable.ts';
import { useLatest } from '../hooks/use-latest.ts';
import { checkUpTo } from './check.ts';
import { HIGHEST_FRAME_RATE } from './naive/naive-world.ts';
import { Playback } from './playback/playback.ts';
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

function frameOf({ recording, position }: Playback): WorldFrame {
  const { world, reached, traces, history } = recording;
  return {
    world,
    position,
    reached,
    escaped: 'escaped' in world ? world.escaped : null,
    throughBalls: 'escaped' in world ? world.throughBalls : undefined,
    trails: traces.trails,
    impacts: traces.impacts,
    history: history.samples,
    totals: () => history.measure(world),
  };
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
  const { busy, jammed } = standing;
  const playing = wanted && !error && jammed === null;
  const latest = useLatest({ onImpact: props.onImpact, setPlaying });
  useBrowserLayoutEffect(
    () =>
      playback.configure(trailSeconds, (impact) => {
        // As with an event listener, its error goes to the console and the run goes on.
        const { error: thrown } = attempt(() => latest.current.onImpact?.(impact));
        if (thrown) reportError(thrown);
      }),
    [playback, trailSeconds, latest],
  );

  const [awake, watch] = useAwake();
  const running = awake && (playing || busy);
  useAnimationFrame((seconds) => playback.tick(seconds, playing ? speed : 0), running);
  useEffect(() => (running ? () => playback.rest() : undefined), [playback, running]);
  // Or the edit that frees the ball would set the run going under the reader's hand.
  useEffect(() => {
    if (jammed !== null) latest.current.setPlaying(false);
  }, [jammed, latest]);

  const still = useMemo(() => {
    if (playing || standing.busy) return null;
    const { world } = playback.recording;
    if (start === EMPTY || (world.time === 0 && world.impactCount === 0)) return start;
    const { balls, obstacles, outlines } = world.snapshot();
    return withAppearance({ ...start, balls, obstacles, ...(outlines && { outlines }) }, start);
  }, [playback, standing, playing, start]);

  return {
    ...{ start, still, error, playing, speed, naive, frameRate, jammed },
    slow: playing && standing.slow,
    stepped: standing.impacts,
    ...{ setPlaying, setSpeed, setNaive, setFrameRate, watch },
    step: () => {
      setPlaying(false);
      playback.step();
    },
    seek: (time) => {
      playback.seek(time);
      setPlaying(false);
    },
    read: () => frameOf(playback),
    subscribe: playback.frames.subscribe,
  };
}
