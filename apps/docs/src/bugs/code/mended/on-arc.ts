import { type ArcShape, arcGeometry, type Vec, vec } from '@carom/core';

/** Whether the arc has the part of its circle that lies towards p. */
export function isOnArc(p: Vec, arc: ArcShape): boolean {
  const spoke = vec.sub(p, arc.center);
  const turn = vec.toDeg(vec.rotate(spoke, -arc.startDeg));
  return turn <= arcGeometry(arc).spanDeg;
}
