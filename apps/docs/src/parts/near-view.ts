import { type Rect, type Vec, vec } from '@carom/core';

/** Slides a far point along its line to just outside the view: a canvas cannot draw from billions away. */
export function nearView(point: Vec, toward: Vec, view: Rect): Vec {
  const limit = 2 * (view.width + view.height);
  return vec.distance(point, toward) <= limit
    ? point
    : vec.addScaled(toward, vec.unit(vec.sub(point, toward)), limit);
}
