import { createWorld, type Impact, type Named, type Scene } from '@carom/core';

/** An impact, with what the scene calls the two that met. */
export interface NamedImpact extends Impact {
  readonly names?: { readonly ball?: Named; readonly other?: Named };
}

export interface ImpactLog {
  readonly impacts: readonly NamedImpact[];
  /** Why the log ends where it does. */
  readonly end: 'complete' | 'full' | 'jammed';
  /** The time that it reaches, in seconds. */
  readonly time: number;
}

export const MOST_IMPACTS = 100_000;
export const MOST_SECONDS = 3600;
const EVENTS_AT_A_TIME = 200;
const SLICE_MS = 30;

/** Runs a scene in slices, so that the page stays alive and the run can be called off. */
export async function logImpacts(
  scene: Scene,
  seconds: number,
  signal: AbortSignal,
): Promise<ImpactLog> {
  const impacts: NamedImpact[] = [];
  // Once a pocket has taken a ball, the world's places are no longer the scene's.
  const ballAt = (index: number): Named | undefined =>
    world.ballCount === scene.balls.length ? scene.balls[index] : world.ball(index);
  const onImpact = (impact: Impact): void => {
    const { kind, index } = impact.other;
    const walls = kind === 'obstacle' ? scene.obstacles : scene.outlines;
    const other = kind === 'ball' ? ballAt(index) : walls?.[index];
    impacts.push({ ...impact, names: { ball: ballAt(impact.ball), other } });
  };
  const world = createWorld(scene, { onImpact });
  let rested = performance.now();
  for (;;) {
    signal.throwIfAborted();
    const left = Math.max(0, seconds - world.time);
    const { status } = world.advance(left, { maxEvents: EVENTS_AT_A_TIME });
    if (impacts.length > MOST_IMPACTS) {
      const kept = impacts.slice(0, MOST_IMPACTS);
      return { impacts: kept, end: 'full', time: kept.at(-1)?.time ?? 0 };
    }
    if (status !== 'budget') return { impacts, end: status, time: world.time };
    if (performance.now() - rested < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    rested = performance.now();
  }
}
