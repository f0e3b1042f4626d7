import { createWorld, type Scene, type Vec } from '@carom/core';
import { shown } from '../../parts/numbers.ts';
import { ballAt, wallsRound } from '../../parts/scenes.ts';
import { run, sceneOf } from '../../parts/motion/run.ts';
import { forecastsOf } from './forecasts.ts';

export const CROSSING = { seconds: 3.2, third: { x: 100, y: 22 }, opening: { x: 46, y: 6 } };

/** A and B are on course to meet. C moves at `velocity`. */
export function crossingScene(velocity: Vec): Scene {
  return sceneOf(ballAt(30, 96, 60, 0), ballAt(272, 96, -40, 0), {
    center: CROSSING.third,
    radius: 11,
    velocity,
  });
}

export const TABLE: Scene = {
  version: 1,
  view: { x: 0, y: 0, width: 300, height: 172 },
  balls: [ballAt(50, 44, 52, 14, 13), ballAt(160, 82, -30, -18, 13), ballAt(240, 66, -36, 10, 13)],
  obstacles: wallsRound({ x: 10, y: 8, width: 280, height: 124 }),
};
export const TABLE_SECONDS = 6;
export const TABLE_EVENTS = run(TABLE, TABLE_SECONDS).impacts;

const pairsAmong = (count: number): number => (count * (count - 1)) / 2;

/** A wall, a ball of mass 1 at rest, and one of mass 100ⁿ coming in. */
export function squeezeScene(n: number): Scene {
  return {
    version: 1,
    view: { x: 0, y: 0, width: 300, height: 92 },
    balls: [ballAt(70, 46, 0, 0, 10), { ...ballAt(200, 46, -50, 0, 10 + 7 * n), mass: 100 ** n }],
    obstacles: [{ kind: 'segment', start: { x: 16, y: 8 }, end: { x: 16, y: 84 } }],
  };
}

/** How many impacts the squeeze makes, and the most that fall within one frame of 1/60 s. */
export function squeeze(n: number): { count: number; busiest: number } {
  const frames = new Map<number, number>();
  const world = createWorld(squeezeScene(n), {
    onImpact: ({ time }) => {
      const frame = Math.floor(time * 60);
      frames.set(frame, (frames.get(frame) ?? 0) + 1);
    },
  });
  world.advance(600);
  return { count: world.impactCount, busiest: Math.max(...frames.values()) };
}

const [meeting] = forecastsOf(crossingScene(CROSSING.opening).balls, CROSSING.seconds);

/** The numbers that the text quotes. */
export const WORKED = {
  meeting: shown(meeting?.time ?? null, 2),
  seconds: shown(TABLE_SECONDS),
  events: shown(TABLE_EVENTS.length),
  frames: shown(TABLE_SECONDS * 60),
  pairs: pairsAmong(1000).toLocaleString('en'),
  stale: (pairsAmong(1000) - pairsAmong(998)).toLocaleString('en'),
  equal: shown(squeeze(0).count),
  hundred: shown(squeeze(1).count),
  tenThousand: shown(squeeze(2).count),
};
