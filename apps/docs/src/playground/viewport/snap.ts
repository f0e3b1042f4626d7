import { fieldAt, numberAt, withValue, type Scene, type Vec } from '@carom/core';
import { snapToPoints } from '@carom/react';
import { factsOf } from '../kinds/kinds.ts';
import { allItems, placeOf, withItems, type Place } from '../scene/items.ts';
import { clean, roundPoint, roundTo } from '../scene/rounding.ts';

export interface Snapping {
  /** Between the lines of the grid, in the scene's units. */
  readonly spacing: number;
  /** The length of a screen pixel in the scene. */
  readonly pixel: number;
  /** A key goes on to the next stop, since the nearest is the one it is leaving. */
  readonly by: 'pointer' | 'key';
}

const ANGLE_STEP_DEG = 15;

function snapNumber(from: number, to: number, step: number, { by }: Snapping): number {
  if (by === 'pointer') return roundTo(to, step);
  if (to === from) return to;
  const steps = clean(to / step);
  return clean((to > from ? Math.ceil(steps) : Math.floor(steps)) * step);
}

export function snapAngle(from: number, to: number, how: Snapping): number {
  return snapNumber(from, to, ANGLE_STEP_DEG, how);
}

function snapToGrid(from: Vec, to: Vec, how: Snapping): Vec {
  const along = (axis: 'x' | 'y'): number => snapNumber(from[axis], to[axis], how.spacing, how);
  return { x: along('x'), y: along('y') };
}

/** A centre, end, corner or focus of an item that is not being moved if one is near, or else the grid. */
export function snapPoint(
  from: Vec,
  to: Vec,
  scene: Scene,
  moving: readonly Place[],
  how: Snapping,
): Vec {
  if (how.by === 'key') return snapToGrid(from, to, how);
  const others = allItems(withItems(scene, moving, () => null));
  const targets = others.flatMap((item) => factsOf(item).landmarks(item));
  const pulled = snapToPoints(targets)(to, how.pixel);
  return targets.includes(pulled) ? pulled : roundPoint(to, how.spacing);
}

/** Snaps the one field that a handle of the kit has changed. `path` is the handle's name. */
export function snapField(before: Scene, after: Scene, path: string, how: Snapping): Scene {
  const [field, place] = [fieldAt(after, path), placeOf(path)];
  if (field.type === 'number') {
    const [from, to] = [numberAt(before, path), numberAt(after, path)];
    const step = how.spacing / 2;
    const isAngle = field.dimension === 'angle';
    return withValue(
      after,
      path,
      isAngle ? snapAngle(from, to, how) : Math.max(snapNumber(from, to, step, how), step),
    );
  }
  const pointIn = (scene: Scene): Vec => ({
    x: numberAt(scene, `${path}.x`),
    y: numberAt(scene, `${path}.y`),
  });
  const [from, to] = [pointIn(before), pointIn(after)];
  const isPlace = place && !path.endsWith('.velocity');
  return withValue(
    after,
    path,
    isPlace ? snapPoint(from, to, after, [place], how) : snapToGrid(from, to, how),
  );
}
