import { CaromError } from '@carom/core';

/** Throws the error for an option that is not what it must be. */
export function refuse(path: string, value: unknown, expected: string): never {
  const quoted = typeof value === 'string' ? JSON.stringify(value) : String(value);
  const code = typeof value === 'number' ? 'out-of-range' : 'wrong-type';
  throw new CaromError(code, path, value, `${path} must be ${expected}, but is ${quoted}`);
}

export function checkSeconds(value: number, path: string): void {
  if (!(Number.isFinite(value) && value >= 0)) refuse(path, value, 'a number, 0 or more');
}

export function checkUpTo(value: number, most: number, path: string): void {
  if (Number.isFinite(value) && value > 0 && value <= most) return;
  refuse(path, value, `a number above 0 and at most ${most}`);
}
