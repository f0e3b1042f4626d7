'use client';

import { useEffect, useRef, type ReactElement } from 'react';
import { useLatest } from '../../hooks/use-latest.ts';
import type { Presenting } from '../../hooks/use-presenting.ts';
import { Presenter } from '../../present/Presenter.tsx';
import { STEP_HORIZON } from '../playback/playback.ts';
import type { WorldState } from '../types.ts';

/** The props of `RunPresenter`. */
export interface RunPresenterProps {
  /** From `useWorld`. */
  readonly world: WorldState;
  /** From `usePresenting`. */
  readonly state: Presenting;
  /** Puts the laboratory's panels beside the picture. */
  readonly aside?: boolean;
}

/** Among more, impacts come too thick to stop at. */
const FEW_BALLS = 16;
const SHOWING = { showImpacts: true };

/** A clicker plays on to the next impact and stops there, or goes back to where it last stopped. */
export function RunPresenter({ world, state, ...props }: RunPresenterProps): ReactElement {
  const stops = useRef<number[]>([]);
  const target = useRef(Infinity);
  const latest = useLatest(world);
  const { subscribe, playing } = world;
  // A slider starts another run, whose impacts fall elsewhere.
  useEffect(() => void (stops.current = []), [subscribe]);
  useEffect(() => {
    if (!playing) return undefined;
    const stop = subscribe(() => {
      const run = latest.current;
      const [time, at] = [run.read().position, target.current];
      if (time < at - 0.05 * run.speed) return;
      target.current = Infinity;
      if (time < at) run.step();
      else run.seek(at, SHOWING);
    });
    return () => {
      stop();
      target.current = Infinity;
    };
  }, [subscribe, playing, latest]);

  const next = (): void => {
    state.set('revealed');
    if (playing) return world.setPlaying(false);
    const { world: now, position } = world.read();
    stops.current = [...stops.current.filter((time) => time < position), position];
    const [impact] =
      now.ballCount > FEW_BALLS
        ? []
        : now.clone().advanceToImpact(STEP_HORIZON, { maxEvents: 5000 }).impacts;
    target.current = impact?.time ?? Infinity;
    return world.setPlaying(true);
  };
  const previous = (): void => {
    const { position } = world.read();
    const time = stops.current.filter((stop) => stop < position - 1e-9).at(-1) ?? 0;
    world.seek(time, SHOWING);
    if (time === 0) state.set('concealed');
  };
  return <Presenter offered {...props} {...{ state, next, previous }} />;
}
