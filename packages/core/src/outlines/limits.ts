import { CaromError } from '../input/error.ts';

/** How large one outline may be. Anything larger is refused with the code `too-large`. */
export interface OutlineLimits {
  /** Of a polygon. */
  readonly points: number;
  /** Of path data, in characters. */
  readonly pathLength: number;
  /** The segments and arcs that it becomes. */
  readonly pieces: number;
}

/** The limits of every function that takes an outline. A release may raise them. */
export const OUTLINE_LIMITS: OutlineLimits = {
  points: 100_000,
  pathLength: 1_000_000,
  pieces: 200_000,
};

export function checkLimit(size: number, limit: number, path: string, unit: string): void {
  if (size <= limit) return;
  const message = `${path} has ${size} ${unit}, but the limit is ${limit}`;
  throw new CaromError('too-large', path, size, message, { max: limit });
}

export function refusePieces(path: string): never {
  const max = OUTLINE_LIMITS.pieces;
  const message = `${path} needs more pieces than the limit of ${max}. Simplify it, or raise its tolerance`;
  throw new CaromError('too-large', path, max + 1, message, { max });
}
