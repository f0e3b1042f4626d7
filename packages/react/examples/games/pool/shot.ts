import { vec, type Vec, type World } from '@carom/core';
import { RADIUS } from './table.ts';

export interface Shot {
  readonly aimDeg: number;
  /** From 0 to 1. */
  readonly power: number;
  /** Where the tip strikes, from −1 to 1: draw to follow, and left to right. */
  readonly follow: number;
  readonly side: number;
}

/** What a shot will do. */
export interface Forecast {
  /** The way that each ball goes, by id. */
  readonly paths: ReadonlyMap<string, readonly Vec[]>;
  /** The first ball struck, and where the cue ball is then. */
  readonly first?: { readonly id: string; readonly cue: Vec; readonly steps: number };
  readonly potted: readonly string[];
}

export function strike(world: World, { aimDeg, power, follow, side }: Shot): void {
  const speed = 0.25 + 8.75 * power ** 2;
  // A tip b off centre gives a sphere a rim speed of 2.5 v b / r. It miscues beyond half the radius.
  const rim = (2.5 * speed * 0.5) / Math.max(1, Math.hypot(follow, side));
  world.updateBall('cue', {
    velocity: vec.fromDeg(aimDeg, speed),
    roll: vec.fromDeg(aimDeg, rim * follow),
    spinDegPerSec: (-side * rim * 180) / (RADIUS * Math.PI),
  });
}

/** Plays the shot to its end in a clone, whose future is the world's own, bit for bit. */
export function forecast(world: World, shot: Shot): Forecast {
  const paths = new Map<string, Vec[]>();
  const potted: string[] = [];
  let first: Forecast['first'];
  const extend = (id: string, point: Vec): void => void paths.get(id)?.push(point);
  const follow = (id: string): void => void paths.set(id, [copy.ball(id).center]);
  const note = (id = ''): void => {
    if (paths.has(id) && copy.find(id)) extend(id, copy.ball(id).center);
  };
  const copy: World = world.clone({
    onImpact({ ballId, other }) {
      [ballId, other.id].forEach((id) => note(id));
      if (first || other.kind !== 'ball') return;
      const id = (ballId === 'cue' ? other.id : ballId) ?? '';
      first = { id, cue: copy.ball('cue').center, steps: paths.get('cue')?.length ?? 0 };
      follow(id);
    },
    onSensor({ ballId = '', absorbed }) {
      if (!absorbed) return;
      extend(ballId, absorbed.center);
      potted.push(ballId);
    },
  });
  follow('cue');
  strike(copy, shot);
  // The steps only sample the curves. They do not change where anything goes.
  while (!copy.isAtRest && copy.advance(1 / 32).status === 'complete')
    for (const id of paths.keys()) note(id);
  return { paths, first, potted };
}
