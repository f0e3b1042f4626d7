import { arcGeometry, sweep, vec } from '@carom/core';
import type { ArcShape, Ball, SceneBall, Shape, Vec } from '@carom/core';
import type { Constraint } from '../handles/constraints.ts';

const SNAP_PIXELS = 8;

export function hitsBothEnds(ball: Ball, motion: Vec, arc: ArcShape): boolean {
  const features = sweep(ball, motion, arc)?.contacts.map(({ feature }) => feature) ?? [];
  return features.includes('start') && features.includes('end');
}

/** Where the ball rests on both ends of an arc, found by sending it at them from either side. */
export function restingPlaces(radius: number, arc: ArcShape): Vec[] {
  const { start, end, spanDeg, isRing } = arcGeometry(arc);
  if (isRing || spanDeg === 0) return [];
  const pegs = [start, end].map((center): Shape => ({ kind: 'circle', center, radius: 0 }));
  const gap = vec.lerp(start, end, 0.5);
  return [-2, 2].flatMap((side) => {
    const away = vec.fromDeg(arc.startDeg + spanDeg / 2, side * radius);
    const hit = sweep({ center: vec.add(gap, away), radius }, vec.scale(away, -1), pegs);
    return hit ? [hit.center] : [];
  });
}

function ontoLine(point: Vec, through: Vec, direction: Vec): Vec {
  const forward = vec.unit(direction);
  return vec.addScaled(through, forward, vec.dot(vec.sub(point, through), forward));
}

/**
 * Pulls a ball's centre, or the tip of its motion, onto a line that meets both ends of an arc at
 * once. No hand could find that line: it has no width.
 */
export function snapToBothEnds(
  ball: SceneBall,
  obstacles: readonly Shape[],
  moved: 'center' | 'velocity',
): Constraint {
  const { center, radius, velocity } = ball;
  return (point, pixel) => {
    for (const arc of obstacles.filter((shape) => shape.kind === 'arc')) {
      for (const target of restingPlaces(radius, arc)) {
        const direction = moved === 'center' ? velocity : vec.sub(target, center);
        const snapped = ontoLine(point, target, direction);
        if (vec.distance(snapped, point) >= SNAP_PIXELS * pixel) continue;
        const works =
          moved === 'center'
            ? hitsBothEnds({ center: snapped, radius }, velocity, arc)
            : hitsBothEnds(ball, vec.sub(snapped, center), arc);
        if (works) return snapped;
      }
    }
    return point;
  };
}
