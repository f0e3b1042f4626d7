import { expect } from 'vitest';

/** Equal in every field, with numbers allowed to differ by the tolerance. */
export function expectClose(actual: unknown, expected: unknown, tolerance = 1e-9, path = 'value') {
  if (typeof expected === 'number' && typeof actual === 'number') {
    const note = `${path} is ${actual}, not ${expected}`;
    expect(Math.abs(actual - expected), note).toBeLessThanOrEqual(tolerance);
  } else if (expected && actual && typeof expected === 'object' && typeof actual === 'object') {
    expect(Object.keys(actual).sort(), `the fields of ${path}`).toEqual(
      Object.keys(expected).sort(),
    );
    for (const [key, value] of Object.entries(expected)) {
      expectClose(Reflect.get(actual, key), value, tolerance, `${path}.${key}`);
    }
  } else {
    expect(actual, `at ${path}`).toBe(expected);
  }
}

/** No NaN, no infinity, no undefined. */
export function expectJsonSafe(value: unknown) {
  const bad: string[] = [];
  JSON.stringify(value, (key, field: unknown) => {
    if (field === undefined || (typeof field === 'number' && !Number.isFinite(field)))
      bad.push(key);
    return field;
  });
  expect(bad).toEqual([]);
}
