import { formatPath, vec, type Outline, type PathCommand, type Vec } from '@carom/core';
import { magnitudeOf, rectAround } from '../scene/rects.ts';
import { denoised } from '../scene/rounding.ts';

/** A point that the pen has put down. */
export interface PenPoint {
  readonly at: Vec;
  /** From it to the control point after it. A corner has none, and `auto` follows its neighbours. */
  readonly pull?: Vec | 'auto';
}

const NO_PULL: Vec = { x: 0, y: 0 };

/** What the pen has drawn: a polygon if all its points are corners. Null if they are too few. */
export function penOutline(points: readonly PenPoint[], closed: boolean): Outline | null {
  const [first] = points;
  if (!first || points.length < 2) return null;
  const corners = points.map(({ at }) => at);
  if (points.every(({ pull }) => !pull))
    return { kind: 'polygon', points: corners, ...(!closed && { open: true }) };

  const pulls = points.map(({ at, pull = NO_PULL }, index) => {
    const beside = (step: number): Vec =>
      (closed ? corners.at((index + step) % corners.length) : corners[index + step]) ?? at;
    // As in a Catmull-Rom spline.
    return pull === 'auto' ? vec.scale(vec.sub(beside(1), beside(-1)), 1 / 6) : pull;
  });
  const sides = corners.slice(0, closed ? undefined : -1).map((from, index): PathCommand => {
    const next = (index + 1) % corners.length;
    const [to = from, out = NO_PULL, back = NO_PULL] = [corners[next], pulls[index], pulls[next]];
    if (vec.length(out) + vec.length(back) === 0) return { kind: 'line', to };
    return { kind: 'cubic', control1: vec.add(from, out), control2: vec.sub(to, back), to };
  });
  return pathThrough(first.at, sides, closed, magnitudeOf(rectAround(corners)));
}

/** `size` is that of its coordinates. */
export function pathThrough(
  start: Vec,
  sides: readonly PathCommand[],
  closed: boolean,
  size: number,
): Outline {
  const end: PathCommand[] = closed ? [{ kind: 'close' }] : [];
  const d = formatPath([{ kind: 'move', to: start }, ...sides, ...end]);
  return denoised({ kind: 'path', d }, {}, size);
}
