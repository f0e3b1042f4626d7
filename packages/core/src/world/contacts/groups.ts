import type { Named } from '../../scene/types.ts';

function ignores(a: Named, b: Named): boolean {
  return b.group !== undefined && a.ignores?.includes(b.group) === true;
}

/** Does either ignore the other's group? */
export function passThrough(a: Named, b: Named): boolean {
  return ignores(a, b) || ignores(b, a);
}
