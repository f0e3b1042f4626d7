import { type Ball, type Impact, type SceneBall, sweepPair, vec } from '@carom/core';
import { nameOf } from '../../parts/NamedBall.tsx';

/** When two balls would meet if nothing got in their way. */
export interface Forecast {
  readonly name: string;
  readonly time: number;
  readonly balls: readonly [Ball, Ball];
}

export const pairName = (a: number, b: number): string => `${nameOf(a)}–${nameOf(b)}`;

/** Every pair that would meet within `seconds`, soonest first. */
export function forecastsOf(balls: readonly SceneBall[], seconds: number): Forecast[] {
  const all = balls.flatMap((a, i) =>
    balls.flatMap((b, k): Forecast[] => {
      const hit =
        i < k && sweepPair(a, vec.scale(a.velocity, seconds), b, vec.scale(b.velocity, seconds));
      if (!hit) return [];
      const there = [
        { center: hit.centerA, radius: a.radius },
        { center: hit.centerB, radius: b.radius },
      ] as const;
      return [{ name: pairName(i, k), time: hit.t * seconds, balls: there }];
    }),
  );
  return all.sort((one, other) => one.time - other.time);
}

export function comesTrue({ name, time }: Forecast, impacts: readonly Impact[]): boolean {
  return impacts.some(
    (impact) =>
      impact.other.kind === 'ball' &&
      pairName(impact.ball, impact.other.index) === name &&
      Math.abs(impact.time - time) < 1e-9,
  );
}
