import type { ArcShape, SegmentShape } from '@carom/core';
import fc from 'fast-check';
import { expect } from 'vitest';

const between = (min: number, max: number) =>
  fc.nat(1e9).map((step) => min + ((max - min) * step) / 1e9);
const vecs = (size: number) => fc.record({ x: between(-size, size), y: between(-size, size) });

export const moves = vecs(150);
export const balls = fc.record({ center: vecs(60), radius: between(1, 25) });
export const walls = fc
  .tuple(vecs(60), vecs(60))
  .map(([start, end]): SegmentShape => ({ kind: 'segment', start, end }));
export const arcs = fc
  .tuple(vecs(10), between(5, 60), between(0, 360), between(1, 359))
  .map(([center, radius, startDeg, span]): ArcShape => ({
    kind: 'arc',
    center,
    radius,
    startDeg,
    endDeg: (startDeg + span) % 360,
  }));

/** The same many cases on every run. */
export const casesOf = <Case extends unknown[]>(
  ...parts: { [Key in keyof Case]: fc.Arbitrary<Case[Key]> }
) => fc.sample(fc.tuple<Case>(...parts), { seed: 7, numRuns: 10_000, unbiased: true });

export const near = (t: number | undefined) => (t === undefined ? null : expect.closeTo(t, 9));
