import { arcGeometry, type Scene, type Vec } from '@carom/core';
import { snapToPoints } from '@carom/react';
import { numberAt, withField } from '../scene/fields.ts';
import { itemAt, placeOf, type Item } from '../scene/items.ts';
import { clean, roundTo } from '../scene/measures.ts';

export interface Snapping {
  /** Between the lines of the grid, in the scene's units. */
  readonly spacing: number;
  /** The length of a screen pixel in the scene. */
  readonly pixel: number;
  /** A key goes on to the next stop, since the nearest is the one it is leaving. */
  readonly by: 'pointer' | 'key';
}

const ANGLE_STEP_DEG = 15;

function landmarks(item: Item): Vec[] {
  if (!('center' in item)) return [item.start, item.end];
  if (!('startDeg' in item)) return [item.center];
  const { start, end } = arcGeometry(item);
  return [item.center, start, end];
}

/** Another item's centre or end if one is near, or else the nearest crossing of the grid. */
export function snapPoint(point: Vec, scene: Scene, own: Item | undefined, how: Snapping): Vec {
  const others = [...scene.balls, ...scene.obstacles].filter((item) => item !== own);
  const targets = others.flatMap(landmarks);
  const pulled = snapToPoints(targets)(point, how.pixel);
  if (targets.includes(pulled)) return pulled;
  return { x: roundTo(point.x, how.spacing), y: roundTo(point.y, how.spacing) };
}

function nextStop(from: number, to: number, step: number): number {
  if (to === from) return to;
  const steps = clean(to / step);
  return clean((to > from ? Math.ceil(steps) : Math.floor(steps)) * step);
}

/** Snaps the one field that a handle has changed. `path` is the handle's name. */
export function snapField(before: Scene, after: Scene, path: string, how: Snapping): Scene {
  const snapped = (at: string, step: number): number => {
    const [from = 0, to = 0] = [numberAt(before, at), numberAt(after, at)];
    return how.by === 'key' ? nextStop(from, to, step) : roundTo(to, step);
  };
  if (path.endsWith('Deg')) return withField(after, path, snapped(path, ANGLE_STEP_DEG));
  if (path.endsWith('.radius')) {
    const step = how.spacing / 2;
    return withField(after, path, Math.max(snapped(path, step), step));
  }
  const [x, y] = [numberAt(after, `${path}.x`), numberAt(after, `${path}.y`)];
  if (x === undefined || y === undefined) return after;
  const point =
    how.by === 'key' || path.endsWith('.velocity')
      ? { x: snapped(`${path}.x`, how.spacing), y: snapped(`${path}.y`, how.spacing) }
      : snapPoint({ x, y }, after, itemAt(after, placeOf(path)), how);
  return withField(after, path, point);
}
