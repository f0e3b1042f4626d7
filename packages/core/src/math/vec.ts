import type { Vec } from '../types.ts';
import { Direction, RADIANS_PER_DEGREE } from './degrees.ts';
import { hypotenuse } from './lengths.ts';

/** a + b */
export function add(a: Vec, b: Vec): Vec {
  return { x: a.x + b.x, y: a.y + b.y };
}

/** a − b: the vector from b to a. */
export function sub(a: Vec, b: Vec): Vec {
  return { x: a.x - b.x, y: a.y - b.y };
}

/** a × factor */
export function scale(a: Vec, factor: number): Vec {
  return { x: a.x * factor + 0, y: a.y * factor + 0 };
}

/** a + b × factor: the point that far along b from a. */
export function addScaled(a: Vec, b: Vec, factor: number): Vec {
  return { x: a.x + b.x * factor, y: a.y + b.y * factor };
}

/** The point a fraction t of the way from a to b. */
export function lerp(a: Vec, b: Vec, t: number): Vec {
  return addScaled(a, sub(b, a), t);
}

/** The dot product. */
export function dot(a: Vec, b: Vec): number {
  return a.x * b.x + a.y * b.y;
}

/** The cross product: positive when b lies at a greater angle than a. */
export function cross(a: Vec, b: Vec): number {
  return a.x * b.y - a.y * b.x;
}

/** |a| */
export function length(a: Vec): number {
  return hypotenuse(a.x, a.y);
}

/** |a − b| */
export function distance(a: Vec, b: Vec): number {
  return hypotenuse(a.x - b.x, a.y - b.y);
}

/** a at length 1. The zero vector has no direction and stays zero. */
export function unit(a: Vec): Vec {
  const size = length(a);
  return size === 0 ? { x: 0, y: 0 } : { x: a.x / size, y: a.y / size };
}

/** a turned a quarter turn to its left, as seen with y down. */
export function leftNormal(a: Vec): Vec {
  return { x: a.y, y: 0 - a.x };
}

/** The vector of this angle and length. Exact at quarter turns. */
export function fromDeg(deg: number, size: number = 1): Vec {
  const direction = new Direction();
  direction.deg = deg;
  direction.turn();
  return scale(direction, size);
}

/** The angle of a, in [0, 360). */
export function toDeg(a: Vec): number {
  const deg = Math.atan2(a.y, a.x) / RADIANS_PER_DEGREE;
  return deg < 0 ? (deg + 360) % 360 : deg + 0;
}

/** a turned towards a growing angle. */
export function rotate(a: Vec, deg: number): Vec {
  const { x: cos, y: sin } = fromDeg(deg);
  return { x: a.x * cos - a.y * sin, y: a.x * sin + a.y * cos };
}
