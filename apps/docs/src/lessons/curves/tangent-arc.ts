import { type Vec, vec } from '@carom/core';

export function centerOfTangentArc(start: Vec, u: Vec, end: Vec): Vec | null {
  const n = vec.leftNormal(u);
  const chord = vec.sub(end, start);
  const height = vec.dot(chord, n);
  if (height === 0) return null;
  return vec.addScaled(start, n, vec.dot(chord, chord) / (2 * height));
}
