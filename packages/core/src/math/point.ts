import type { Ball, Vec } from '../types.ts';

/** A plain copy. Spreading would lose an x and y that are inherited, as a `DOMPoint`'s are. */
export function copy({ x, y }: Vec): Vec {
  return { x, y };
}

export function plainBall({ center, radius }: Ball): Ball {
  return { center: copy(center), radius };
}
