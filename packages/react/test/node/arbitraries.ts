import type { Scene, SceneObstacle } from '@carom/core';
import fc from 'fast-check';

export const SEEDED = { seed: 20_240_611, numRuns: 300 };

// A coarse lattice makes grazes, overlaps and coincidences common.
const length = (max: number) =>
  fc.oneof(
    fc.integer({ min: 0, max: max / 20 }).map((count) => count * 20),
    fc.integer({ min: 0, max: max * 10 }).map((count) => count / 10),
  );
export const point = fc.record({ x: length(340), y: length(200) });
const angle = fc.oneof(fc.constantFrom(0, 90, 180, 360), fc.integer({ min: -360, max: 720 }));

const obstacle: fc.Arbitrary<SceneObstacle> = fc.oneof(
  fc.record({ kind: fc.constant('circle'), center: point, radius: length(60) }),
  fc.record({
    kind: fc.constant('arc'),
    center: point,
    radius: length(80),
    startDeg: angle,
    endDeg: angle,
  }),
  fc.record({ kind: fc.constant('segment'), start: point, end: point }),
);

/** Any scene that a reader could drag a figure into. */
export const scene: fc.Arbitrary<Scene> = fc
  .tuple(point, point, length(60), fc.array(obstacle, { maxLength: 3 }))
  .map(([center, end, radius, obstacles]) => ({
    version: 1,
    view: { x: 0, y: 0, width: 340, height: 200 },
    balls: [{ center, radius, velocity: { x: end.x - center.x, y: end.y - center.y } }],
    obstacles,
  }));
