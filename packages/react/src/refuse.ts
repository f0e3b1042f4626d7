import { CaromError } from '@carom/core';

/** Throws the error for a prop that is not what it must be. */
export function refuse(
  code: CaromError['code'],
  path: string,
  value: unknown,
  expected: string,
): never {
  const quoted = typeof value === 'string' ? JSON.stringify(value) : String(value);
  throw new CaromError(code, path, value, `${path} must be ${expected}, but is ${quoted}`);
}
