import { CaromError } from '@carom/core';

/** The `CaromError` that an action throws. Anything else fails the test. */
export function errorOf(action: () => unknown): CaromError {
  try {
    action();
  } catch (error) {
    if (error instanceof CaromError) return error;
    throw error;
  }
  throw new Error('Nothing was thrown');
}

/** A function as plain JavaScript may call it. */
export const loosely = (call: (...input: never[]) => unknown) =>
  call as (...input: unknown[]) => unknown;
