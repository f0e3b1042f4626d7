import { addScaled, cross, distance, dot, sub, unit } from '../../math/vec.ts';
import type { Vec } from '../../types.ts';
import type { ArcCommand, PathCommand } from '../types.ts';

/** An arc whose centre is known. Working it out from the ends would lose digits. */
export interface CenteredArc extends ArcCommand {
  readonly center?: Vec;
}

export function centeredArc(
  center: Vec,
  { x: radiusX, y: radiusY }: Vec,
  angleDeg: number,
  sweep: boolean,
  to: Vec,
): CenteredArc {
  return { kind: 'arc', radiusX, radiusY, angleDeg, largeArc: false, sweep, to, center };
}

interface Corner {
  readonly at: Vec;
  readonly before: Vec;
  readonly after: Vec;
  /** The tangent of half the turn, signed. */
  readonly bend: number;
  /** How much of each edge the rounding would like to take. */
  readonly setback: number;
}

function cornerAt(previous: Vec, at: Vec, next: Vec, radius: number): Corner {
  const before = unit(sub(at, previous));
  const after = unit(sub(next, at));
  const [sin, cos] = [cross(before, after), dot(before, after)];
  const bend = Math.abs(sin) < 1e-12 ? 0 : cos > 0 ? sin / (1 + cos) : (1 - cos) / sin;
  const setback = Math.min(radius * Math.abs(bend), distance(at, previous), distance(at, next));
  return { at, before, after, bend, setback };
}

/** The share of its rounding that a corner keeps, where it and a neighbour want more than their edge. */
function shareBeside(corner: Corner, other: Corner | undefined): number {
  if (!other || corner.setback === 0) return 1;
  return distance(corner.at, other.at) / (corner.setback + other.setback);
}

function roundCorner(corner: Corner, share: number): PathCommand[] {
  const { at, before, after, bend } = corner;
  const setback = corner.setback * share;
  if (setback === 0) return [{ kind: 'line', to: at }];
  const entry = addScaled(at, before, -setback);
  const center = addScaled(entry, { x: -before.y, y: before.x }, setback / bend);
  const radius = setback / Math.abs(bend);
  const exit = addScaled(at, after, setback);
  return [
    { kind: 'line', to: entry },
    centeredArc(center, { x: radius, y: radius }, 0, bend > 0, exit),
  ];
}

function isSame(a: Vec, b: Vec | undefined): boolean {
  return a.x === b?.x && a.y === b.y;
}

/** Lines through the points. A corner's radius shrinks where its edges are too short for it. */
export function polygonPath(given: readonly Vec[], isOpen: boolean, radius: number): PathCommand[] {
  const points = given.filter((point, i) => !isSame(point, given[i - 1]));
  if (!isOpen && points.length > 1 && isSame(points[0] as Vec, points.at(-1))) points.pop();
  const beside = <Item>(list: Item[], i: number): Item | undefined =>
    list[isOpen ? i : (i + list.length) % list.length];
  const corners = points.map((at, i) =>
    cornerAt(beside(points, i - 1) ?? at, at, beside(points, i + 1) ?? at, radius),
  );
  const [first = [], ...rest] = corners.map((corner, i) => {
    const shares = [-1, 1].map((step) => shareBeside(corner, beside(corners, i + step)));
    return roundCorner(corner, Math.min(1, ...shares));
  });
  const { to } = first.at(-1) as ArcCommand;
  // A loop begins with its first edge and ends with its first corner.
  const last: PathCommand[] = first.length > 1 ? first : [];
  const close: PathCommand[] = isOpen && rest.length > 0 ? [] : [{ kind: 'close' }];
  return [{ kind: 'move', to }, ...rest.flat(), ...last, ...close];
}
