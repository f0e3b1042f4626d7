import { isOutline, outlineBounds, shapeBounds, vec } from '@carom/core';
import type { Ball, Rect, Scene, Vec } from '@carom/core';
import { wallsOf, type SceneWall } from './walls.ts';

export function ballBounds({ center: { x, y }, radius }: Ball): Rect {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

export function wallBounds(wall: SceneWall): Rect {
  return isOutline(wall) ? outlineBounds(wall) : shapeBounds(wall);
}

/** What a wall turns about. */
export function pivotOf(wall: SceneWall): Vec {
  if (wall.pivot) return wall.pivot;
  if ('center' in wall) return wall.center;
  const { x, y, width, height } = wallBounds(wall);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Holds a wall however it turns, and through its stroke if it reverses. */
function sweptBounds(wall: SceneWall): Rect {
  const { velocity, spinDegPerSec, reverseEvery = 0 } = wall;
  let rect = wallBounds(wall);
  if (spinDegPerSec) {
    const center = pivotOf(wall);
    const { x, y, width, height } = rect;
    const furthest = (from: number, size: number): number => Math.abs(from + size / 2) + size / 2;
    const radius =
      wall.kind === 'circle' || wall.kind === 'arc'
        ? vec.distance(center, wall.center) + wall.radius
        : Math.hypot(furthest(x - center.x, width), furthest(y - center.y, height));
    rect = ballBounds({ center, radius });
  }
  return velocity
    ? union([rect, { ...rect, ...vec.addScaled(rect, velocity, reverseEvery) }])
    : rect;
}

export function union(rects: readonly Rect[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of rects) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  if (left > right) return { x: 0, y: 0, width: 0, height: 0 };
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function sceneBounds(scene: Scene): Rect {
  return union([...scene.balls.map(ballBounds), ...wallsOf(scene).map(sweptBounds)]);
}

/** Gives how far a point is above the lowest of the scene: against gravity, or else up the picture. */
export function heightIn(scene: Scene): (point: Vec) => number {
  const { gravity, yUp } = scene;
  const { x, y, width, height } = sceneBounds(scene);
  const down = gravity?.x || gravity?.y ? vec.unit(gravity) : { x: 0, y: yUp ? -1 : 1 };
  const lowest = { x: down.x > 0 ? x + width : x, y: down.y > 0 ? y + height : y };
  return (point) => vec.dot(down, vec.sub(lowest, point));
}
