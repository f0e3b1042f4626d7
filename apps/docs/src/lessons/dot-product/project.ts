import { type Vec, vec } from '@carom/core';

export function dot(a: Vec, b: Vec): number {
  return a.x * b.x + a.y * b.y;
}

/** Is a ball at p, moving by v, getting nearer to c? */
export function isApproaching(p: Vec, v: Vec, c: Vec): boolean {
  return dot(vec.sub(c, p), v) > 0;
}

/** The part of a that lies along b, and the rest. */
export function split(a: Vec, b: Vec): [Vec, Vec] {
  const u = vec.unit(b);
  const projection = vec.scale(u, dot(a, u));
  return [projection, vec.sub(a, projection)];
}
