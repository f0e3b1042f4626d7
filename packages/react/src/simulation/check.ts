import { refuse } from '../refuse.ts';

/** Throws the error for an option that is not what it must be. */
export function refuseOption(path: string, value: unknown, expected: string): never {
  refuse(typeof value === 'number' ? 'out-of-range' : 'wrong-type', path, value, expected);
}

export function checkSeconds(value: number, path: string): void {
  if (!(Number.isFinite(value) && value >= 0)) refuseOption(path, value, 'a number, 0 or more');
}

export function checkUpTo(value: number, most: number, path: string): void {
  if (Number.isFinite(value) && value > 0 && value <= most) return;
  refuseOption(path, value, `a number above 0 and at most ${most}`);
}
