import type { Shape, Vec } from '@carom/core';

/** From a point to a shape, negative inside a disc. It shares no code with the solver. */
export function distanceTo(shape: Shape, p: Vec): number {
  if (shape.kind === 'segment') {
    const { start, end } = shape;
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const along = ((p.x - start.x) * dx + (p.y - start.y) * dy) / (dx * dx + dy * dy || 1);
    const k = Math.max(0, Math.min(1, along));
    return Math.hypot(p.x - start.x - k * dx, p.y - start.y - k * dy);
  }
  const [x, y] = [p.x - shape.center.x, p.y - shape.center.y];
  if (shape.kind === 'circle') return Math.hypot(x, y) - shape.radius;

  const wrap = (deg: number) => ((deg % 360) + 360) % 360;
  const difference = shape.endDeg - shape.startDeg;
  const isRing = difference >= 360 || (difference !== 0 && difference % 360 === 0);
  const past = wrap((Math.atan2(y, x) * 180) / Math.PI - shape.startDeg);
  if (isRing || past <= wrap(difference)) return Math.abs(Math.hypot(x, y) - shape.radius);
  const toEnd = (deg: number) => {
    const angle = (deg * Math.PI) / 180;
    return Math.hypot(x - shape.radius * Math.cos(angle), y - shape.radius * Math.sin(angle));
  };
  return Math.min(toEnd(shape.startDeg), toEnd(shape.endDeg));
}

export const clearance = (shapes: readonly Shape[], p: Vec): number =>
  Math.min(...shapes.map((shape) => distanceTo(shape, p)));
