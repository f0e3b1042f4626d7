'use client';

import { useState } from 'react';

/**
 * State that a parent may own, by React's convention: `value` if it is given, or else state that
 * starts at `defaultValue`. `onChange` hears of every change either way.
 */
export function useControllable<Value, Next extends Value = Value>(
  value: Value | undefined,
  defaultValue: Value,
  onChange?: (value: Next) => void,
): [Value, (value: Next) => void] {
  const [own, setOwn] = useState(defaultValue);
  const set = (next: Next): void => {
    if (value === undefined) setOwn(next);
    onChange?.(next);
  };
  return [value === undefined ? own : value, set];
}
