// What `react` resolves to in the scripts.
import { useState } from 'preact/compat';

// @ts-expect-error -- its types say `export =`, but the bundler gets a module
export * from 'preact/compat';

let count = 0;

/** Preact's own can give a late component an id that is in use, so that a key moves the wrong handle. */
export function useId(): string {
  return useState(() => `P${count++}-`)[0];
}
