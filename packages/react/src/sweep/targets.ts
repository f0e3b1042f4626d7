import { isOutline, outlineGeometry } from '@carom/core';
import type { Named, Outline, Scene, Shape, Wall } from '@carom/core';

/** Something that a ball is swept against, with the name, colour and role that a scene gave it. */
export type Target = (Shape | Outline) &
  Omit<Named, 'data'> &
  Pick<Wall, 'sensor' | 'oneWay' | 'kick'>;

/** A contact, a step or a candidate, as far as it says what it is about. */
export interface Address {
  readonly index: number | null;
  readonly part?: number;
}

/** A scene's obstacles and then its outlines. The `index` of a hit or a step is a place in this list. */
export function targetsOf({ obstacles, outlines = [] }: Scene): readonly Target[] {
  return outlines.length > 0 ? [...obstacles, ...outlines] : obstacles;
}

/** The shape at an address: an obstacle, or one piece of an outline. */
export function shapeAt(
  targets: readonly Target[],
  { index, part = 0 }: Address,
): Shape | undefined {
  const target = targets[index ?? -1];
  return target && isOutline(target) ? outlineGeometry(target).pieces[part]?.shape : target;
}
