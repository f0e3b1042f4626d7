import { createWorld, type Impact, type Scene, type SensorEvent, type World } from '@carom/core';
import { createNaiveWorld } from '@carom/react';

interface Listeners {
  onImpact?: (impact: Impact, world: World) => void;
  onSensor?: (event: SensorEvent, world: World) => void;
  onRest?: (world: World) => void;
  onJam?: (ball: number, world: World) => void;
}

/** Powers of two, so that both clocks reach each moment of input exactly. */
export const FRAME_RATES = [32, 128];

/** A game with no screen. `run` plays whole frames, as `useGame` does. */
export function start(scene: Scene, rules: Listeners, frameRate: number, naive = false) {
  const options = {
    onImpact: (impact: Impact) => rules.onImpact?.(impact, world),
    onSensor: (event: SensorEvent) => rules.onSensor?.(event, world),
  };
  const world: World = naive
    ? createNaiveWorld(scene, { ...options, frameRate })
    : createWorld(scene, options);
  const jams: number[] = [];
  const run = (seconds: number) => {
    for (let frame = 0; frame < seconds * frameRate; frame++) {
      const end = world.time + 1 / frameRate;
      for (;;) {
        const { status, ball = 0 } = world.advance(Math.max(0, end - world.time), {
          maxEvents: 20_000,
        });
        if (status === 'complete') break;
        if (status === 'budget' || !rules.onJam) throw new Error(`${status} at ${world.time} s`);
        jams.push(world.time);
        rules.onJam(ball, world);
      }
      if (world.isAtRest) rules.onRest?.(world);
    }
  };
  return { world, run, jams };
}

export function seeded(seed: number) {
  let state = seed * 7919 + 1;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}
