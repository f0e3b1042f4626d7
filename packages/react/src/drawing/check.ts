import { CaromError } from '@carom/core';
import { refuse } from '../refuse.ts';

function isDrawable(value: unknown, key: string): boolean {
  if (typeof value === 'number') return Number.isFinite(value) && (value >= 0 || key !== 'radius');
  if (typeof value !== 'object' || value === null) return true;
  for (const name in value) if (!isDrawable(Reflect.get(value, name), name)) return false;
  return true;
}

/** Throws for a number, at any depth, that cannot be drawn. A canvas would skip it in silence. */
export function checkNumbers(value: unknown, path: string): void {
  // Most values are sound, and need no path written for them.
  if (typeof value === 'object' && isDrawable(value, '')) return;
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) refuse('not-finite', path, value, 'a finite number');
    if (value < 0 && path.endsWith('.radius')) refuse('out-of-range', path, value, '0 or more');
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, part] of Object.entries(value)) checkNumbers(part, `${path}.${key}`);
  }
}

/** Throws for a size that is not a finite number above 0. */
export function checkSize(value: number, path: string): void {
  if (Number.isFinite(value) && value > 0) return;
  const message = `${path} must be a number above 0, but is ${value}`;
  throw new CaromError('out-of-range', path, value, message);
}
