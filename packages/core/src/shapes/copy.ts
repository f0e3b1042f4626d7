import type { Shape } from '../types.ts';

/** A copy that the caller's later changes cannot reach. */
export function copyShape<Kind extends Shape>(shape: Kind): Kind {
  const plain: Shape = shape;
  return plain.kind === 'segment'
    ? { ...shape, start: { ...plain.start }, end: { ...plain.end } }
    : { ...shape, center: { ...plain.center } };
}
