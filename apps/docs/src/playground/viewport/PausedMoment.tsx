import { samePhysics } from '@carom/core';
import type { WorldState } from '@carom/react';
import { useEffect, useEffectEvent } from 'react';
import { useEditor } from '../state/context.ts';

/** Tells the editor where the run is paused, so that drags and typed numbers both edit that moment. */
export function PausedMoment({ world }: { readonly world: WorldState }): null {
  const [{ draft, moment, opened }, dispatch] = useEditor();
  const { still } = world;
  const isDragging = draft !== null;

  const report = useEffectEvent((): void => {
    const { position: time } = world.read();
    // A scene in which nothing has moved has no moment but its start.
    const hasMoved = still && time > 0 && !samePhysics(still, world.start);
    const paused = hasMoved ? { scene: still, time } : null;
    if (!isDragging && (paused || moment))
      dispatch({ type: 'set', moment: paused, ...(paused && !moment && { remark: null }) });
  });
  // A drag starts the run afresh from the moment. If it is called off, the old run comes back.
  const resume = useEffectEvent((): void => {
    if (moment && world.read().position !== moment.time) world.seek(moment.time);
  });
  const stop = useEffectEvent((): void => world.setPlaying(false));

  useEffect(() => stop(), [opened]);
  useEffect(() => report(), [still]);
  useEffect(() => {
    if (!isDragging) resume();
  }, [isDragging]);
  useEffect(() => () => dispatch({ type: 'set', moment: null }), [dispatch]);
  return null;
}
