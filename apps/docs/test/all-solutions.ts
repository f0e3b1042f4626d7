import { basename } from 'node:path';
import type { Solutions } from './solutions.ts';

const files = import.meta.glob<{ solutions?: Solutions }>(['./lessons/*.ts', '!**/*.test.ts'], {
  eager: true,
});

/** Every file in `lessons/`, by its lesson's name. */
export const SOLUTIONS: Record<string, Solutions> = Object.fromEntries(
  Object.entries(files).flatMap(([path, { solutions }]) =>
    solutions ? [[basename(path, '.ts'), solutions]] : [],
  ),
);
