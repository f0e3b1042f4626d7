import type { Ball, Rect, Vec } from '@carom/core';

/** Visits the pairs of balls whose boxes meet, the lower index first. */
export function visitNearPairs<Item extends Ball>(
  balls: readonly Item[],
  visit: (a: Item, b: Item, indexA: number, indexB: number) => void,
): void {
  const sorted = balls
    .map((ball, index) => ({ ball, index, left: ball.center.x - ball.radius }))
    .sort((a, b) => a.left - b.left);
  sorted.forEach((one, place) => {
    const right = one.left + 2 * one.ball.radius;
    for (let next = place + 1; ; next++) {
      const other = sorted[next];
      if (!other || other.left > right) return;
      if (Math.abs(one.ball.center.y - other.ball.center.y) > one.ball.radius + other.ball.radius)
        continue;
      const [a, b] = one.index < other.index ? [one, other] : [other, one];
      visit(a.ball, b.ball, a.index, b.index);
    }
  });
}

/** Whether a box comes within `margin` of the box around two points. */
export function isNear(box: Rect, from: Vec, to: Vec, margin: number): boolean {
  return (
    Math.max(from.x, to.x) + margin >= box.x &&
    Math.min(from.x, to.x) - margin <= box.x + box.width &&
    Math.max(from.y, to.y) + margin >= box.y &&
    Math.min(from.y, to.y) - margin <= box.y + box.height
  );
}
