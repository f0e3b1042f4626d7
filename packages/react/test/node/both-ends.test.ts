import { sweep, vec, type ArcShape } from '@carom/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { snapToBothEnds } from '../../src/handles/snap-to-both-ends.ts';
import { point, SEEDED } from './arbitraries.ts';

const between = (min: number, max: number) =>
  fc.integer({ min: min * 1000, max: max * 1000 }).map((count) => count / 1000);

// A ball wider than the gap comes at it from outside, a little off the axis.
const approach = fc
  .record({
    center: point,
    radius: between(20, 80),
    axis: between(0, 360),
    halfGap: between(5, 60),
    size: between(1.15, 2),
    off: between(-12, 12),
    miss: between(-3, 3),
  })
  .map(({ center, radius, axis, halfGap, size, off, miss }) => {
    const arc: ArcShape = {
      kind: 'arc',
      center,
      radius,
      startDeg: axis + halfGap,
      endDeg: axis + 360 - halfGap,
    };
    const end = vec.fromDeg(halfGap, radius);
    const r = end.y * size;
    const rest = vec.add(center, vec.fromDeg(axis, end.x + Math.sqrt(r * r - end.y * end.y)));
    const ball = {
      center: vec.add(rest, vec.fromDeg(axis + off, 100)),
      radius: r,
      velocity: vec.fromDeg(axis + off, -150),
    };
    return { arc, ball, nudge: vec.fromDeg(axis + off + 90, miss) };
  });

const features = (...given: Parameters<typeof sweep>) =>
  sweep(...given)?.contacts.map(({ feature }) => feature);

test('a tip or a centre within a few pixels of the line snaps to a hit on both ends', () => {
  fc.assert(
    fc.property(approach, ({ arc, ball, nudge }) => {
      const tip = snapToBothEnds(
        ball,
        [arc],
        'velocity',
      )(vec.add(vec.add(ball.center, ball.velocity), nudge), 0.5);
      expect(features(ball, vec.sub(tip, ball.center), arc)).toEqual(['start', 'end']);
      const center = snapToBothEnds(ball, [arc], 'center')(vec.add(ball.center, nudge), 0.5);
      expect(features({ ...ball, center }, ball.velocity, arc)).toEqual(['start', 'end']);
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

test('a typed number never snaps, and nor does a ball that fits through', () => {
  fc.assert(
    fc.property(approach, ({ arc, ball, nudge }) => {
      const near = vec.add(ball.center, nudge);
      expect(snapToBothEnds(ball, [arc], 'center')(near, 0)).toBe(near);
      expect(
        snapToBothEnds({ ...ball, radius: ball.radius / 2.5 }, [arc], 'center')(near, 0.5),
      ).toBe(near);
    }),
    SEEDED,
  );
});
