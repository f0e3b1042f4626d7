import { vec, type Rect, type Vec } from '@carom/core';
import { centerOf, clamp, rectAround, type View } from '../drawing/view.ts';

const FURTHEST_ZOOM = 1000;

/**
 * The view after the scene under pixel `from` has been carried to pixel `to` and enlarged by
 * `factor`. The zoom stays within a thousand times that of `home`.
 */
export function moved(view: View, home: Rect, from: Vec, to: Vec, factor: number): Rect {
  const { visible } = view;
  const zoom = Math.max(home.width / visible.width, home.height / visible.height);
  const allowed = clamp(zoom * factor, 1 / FURTHEST_ZOOM, FURTHEST_ZOOM) / zoom;
  const toCenter = vec.sub(centerOf(visible), view.toScene(to));
  const center = vec.addScaled(view.toScene(from), toCenter, 1 / allowed);
  return rectAround(center, visible.width / allowed, visible.height / allowed);
}
