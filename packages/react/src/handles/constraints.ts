import { vec, type Rect, type Vec } from '@carom/core';
import { checkSize } from '../drawing/check.ts';
import { nearestOnSegment } from '../drawing/path.ts';
import { clamp } from '../drawing/view.ts';

/**
 * Takes the point a handle is moved to, and gives the point it may go to. `pixel` is the length of
 * a screen pixel in the scene, for snapping from nearby. It is 0 for a typed number.
 */
export type Constraint = (point: Vec, pixel: number) => Vec;

/** Keeps a handle on the crossings of a grid. */
export function snapToGrid(spacing: number): Constraint {
  checkSize(spacing, 'spacing');
  // Three steps of 0.1 are to be 0.3.
  const snap = (value: number): number =>
    Number((Math.round(value / spacing) * spacing).toPrecision(15)) + 0;
  return ({ x, y }) => ({ x: snap(x), y: snap(y) });
}

/** Pulls a handle to the nearest of some points, from within `pixels` of it. */
export function snapToPoints(points: readonly Vec[], pixels: number = 8): Constraint {
  return (point, pixel) => {
    let [nearest, least] = [point, pixels * pixel];
    for (const target of points) {
      const distance = vec.distance(point, target);
      if (distance <= least) [nearest, least] = [target, distance];
    }
    return nearest;
  };
}

/** Keeps a handle inside a rectangle. */
export function clampToRect({ x, y, width, height }: Rect): Constraint {
  return (point) => ({ x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) });
}

/** Keeps a handle within `radius` of a point. */
export function clampToCircle(center: Vec, radius: number): Constraint {
  const onRim = alongCircle(center, radius);
  return (point, pixel) => (vec.distance(point, center) > radius ? onRim(point, pixel) : point);
}

/** Keeps a handle on the rim of a circle. */
export function alongCircle(center: Vec, radius: number): Constraint {
  return (point) => {
    const outward = vec.distance(point, center) > 0 ? vec.sub(point, center) : { x: 1, y: 0 };
    return vec.addScaled(center, vec.unit(outward), radius);
  };
}

/** Keeps a handle on the straight line between two points. */
export function alongSegment(start: Vec, end: Vec): Constraint {
  return (point) => nearestOnSegment(point, start, end);
}
