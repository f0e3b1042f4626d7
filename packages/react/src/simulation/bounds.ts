import { shapeBounds, type Ball, type Rect, type Scene, type SceneObstacle } from '@carom/core';

export function spins(obstacle: SceneObstacle): boolean {
  return obstacle.kind === 'arc' && Boolean(obstacle.spinDegPerSec);
}

export function ballBounds({ center: { x, y }, radius }: Ball): Rect {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

/** Holds an obstacle at every moment. */
export function obstacleBounds(obstacle: SceneObstacle): Rect {
  return obstacle.kind === 'arc' && spins(obstacle) ? ballBounds(obstacle) : shapeBounds(obstacle);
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

export function sceneBounds({ balls, obstacles }: Scene): Rect {
  return union([...balls.map(ballBounds), ...obstacles.map(obstacleBounds)]);
}
