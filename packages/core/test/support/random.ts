import type { Shape } from '@carom/core';
import fc from 'fast-check';
import { arc, at, ball, circle, segment } from './shapes.ts';

export type Random = (low?: number, high?: number) => number;

/** Evenly spread doubles from a seed. fast-check's own favour extremes, which these tests pick by hand. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed, 0x9e3779b1) | 0;
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    const a = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
    return (b ^ (b >>> 16)) >>> 0;
  };
  return (low = 0, high = 1) => low + ((high - low) * (next() + next() / 2 ** 32)) / 2 ** 32;
}

export const pick = <T>(random: Random, values: readonly T[]) =>
  values[Math.floor(random(0, values.length))] as T;

/** Runs a check on many seeds, and names the one that fails. */
export function forSeeds(numRuns: number, check: (random: Random) => void): void {
  const property = fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => check(seeded(seed)));
  fc.assert(property, { seed: 1, numRuns });
}

export function randomShape(random: Random): Shape {
  const [x, y, kind] = [random(-60, 60), random(-60, 60), random()];
  if (kind < 0.2) return circle(x, y, random(0, 30));
  if (kind < 0.45) return segment(x, y, random(-60, 60), random(-60, 60));
  const start = random(-400, 400);
  return arc(x, y, random(1, 60), start, start + (kind < 0.5 ? 400 : random(0, 360)));
}

export function randomSweep(random: Random) {
  return {
    ball: ball(random(-80, 80), random(-80, 80), random(0.5, 25)),
    motion: at(random(-150, 150), random(-150, 150)),
    obstacles: Array.from({ length: Math.ceil(random(0, 4)) }, () => randomShape(random)),
  };
}

/** Small whole numbers, so that exact ties, tangents and shapes of no size are common. */
export function latticeSweep(random: Random) {
  const whole = (low: number, high: number) => Math.floor(random(low, high + 1));
  const shape = (): Shape => {
    const [x, y, kind] = [whole(-4, 4), whole(-4, 4), whole(0, 3)];
    if (kind === 0) return circle(x, y, whole(0, 3));
    if (kind === 1) return segment(x, y, whole(-4, 4), whole(-4, 4));
    return arc(x, y, whole(0, 5), 45 * whole(0, 8), 45 * whole(0, 8));
  };
  return {
    ball: ball(whole(-5, 5), whole(-5, 5), whole(1, 3)),
    motion: at(whole(-3, 3) * 3, whole(-3, 3) * 3),
    obstacles: Array.from({ length: whole(1, 3) }, shape),
  };
}
