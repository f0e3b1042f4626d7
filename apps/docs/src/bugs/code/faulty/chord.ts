import { type ArcShape, arcGeometry, type Vec, vec } from '@carom/core';

/** Whether the arc has the part of its circle that lies towards p. */
export function isOnArc(p: Vec, arc: ArcShape): boolean {
  const spoke = vec.sub(p, arc.center);
  const q = vec.addScaled(arc.center, vec.unit(spoke), arc.radius);
  const { start, end } = arcGeometry(arc);
  const chord = vec.sub(end, start);
  const k = vec.scale(vec.leftNormal(chord), 1 / vec.length(chord));
  return vec.dot(vec.sub(q, start), k) >= 0;
}
