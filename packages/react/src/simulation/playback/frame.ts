import type { WorldFrame } from '../types.ts';
import type { Run } from './checkpoints.ts';
import type { History } from './history.ts';
import type { Traces } from './traces.ts';

/** A world at this instant, with what it has left behind. */
export function frameOf(world: Run, traces: Traces, history: History): WorldFrame {
  return {
    world,
    position: world.time,
    reached: world.time,
    ...('escaped' in world
      ? { escaped: world.escaped, throughBalls: world.throughBalls }
      : { escaped: null }),
    trails: traces.trailsIn(world),
    impacts: traces.impacts,
    history: history.samples,
    totals: () => history.measure(world),
  };
}
