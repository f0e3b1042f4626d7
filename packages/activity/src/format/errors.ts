import { CaromError } from '@carom/core';

/** Runs a check that knows only its own part, and puts that part's path before any error's. */
export function within<Result>(path: string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof CaromError)) throw error;
    const isNamed = error.path !== '' && error.message.startsWith(error.path);
    const message = `${path}${isNamed ? '.' : ': '}${error.message}`;
    const full = error.path === '' ? path : `${path}.${error.path}`;
    throw new CaromError(error.code, full, error.value, message, error.expected);
  }
}

export function checkWhole(value: number | undefined, path: string): void {
  if (value === undefined || Number.isInteger(value)) return;
  const message = `${path} must be a whole number, but is ${value}`;
  throw new CaromError('out-of-range', path, value, message, { type: 'whole' });
}

export function checkCount(count: number, max: number, path: string): void {
  if (count <= max) return;
  const message = `${path} has ${count} items, but the limit is ${max}`;
  throw new CaromError('too-large', path, count, message, { max });
}

/** A newer document will have keys unknown here, so its version is the fault to report. */
export function checkNotNewer(name: string, version: unknown, max: number): void {
  const number = typeof version === 'string' ? Number(version) : version;
  if (typeof number !== 'number' || !Number.isInteger(number) || number <= max) return;
  const message = `The ${name} has version ${number}, but this release of Carom reads only up to version ${max}. Open it with a newer release`;
  throw new CaromError('newer-version', name, number, message, { max });
}

export function checkBytes(size: number, max: number, name: string): void {
  if (size <= max) return;
  throw new CaromError('too-large', '', size, `The ${name} is over the limit of ${max} bytes`, {
    max,
  });
}
