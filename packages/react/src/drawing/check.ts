import { CaromError } from '@carom/core';

/** Throws for a number, at any depth, that cannot be drawn. A canvas would skip it in silence. */
export function checkNumbers(value: unknown, path: string): void {
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) {
      const message = `${path} must be a finite number, but is ${value}`;
      throw new CaromError('not-finite', path, value, message);
    }
    if (value < 0 && path.endsWith('.radius')) {
      const message = `${path} must be 0 or more, but is ${value}`;
      throw new CaromError('out-of-range', path, value, message);
    }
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
