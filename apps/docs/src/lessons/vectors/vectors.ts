import type { Vec } from '@carom/core';

/** The move that leads from b to a. */
export function sub(a: Vec, b: Vec): Vec {
  return { x: a.x - b.x, y: a.y - b.y };
}

/** Start at p, and make the move v, t times over. */
export function addScaled(p: Vec, v: Vec, t: number): Vec {
  return { x: p.x + t * v.x, y: p.y + t * v.y };
}

export function length(v: Vec): number {
  return Math.sqrt(v.x * v.x + v.y * v.y);
}

export function unit(v: Vec): Vec {
  const size = length(v);
  if (size === 0) return v; // 0 / 0 would be NaN
  return { x: v.x / size, y: v.y / size };
}

export function leftNormal(v: Vec): Vec {
  return { x: v.y, y: -v.x };
}
