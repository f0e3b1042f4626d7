import { vec, type Vec } from '@carom/core';
import { clamp, type Size } from './view.ts';

/** A piece of a path: straight lines, or an arc from the angle `deg`. */
export type Piece =
  | { readonly points: readonly Vec[] }
  | { readonly center: Vec; readonly radius: number; readonly deg: number; readonly turn: number };

/** Pieces joined end to end. */
export interface Path {
  readonly pieces: readonly Piece[];
  readonly closed?: boolean;
}

export const RADIANS: number = Math.PI / 180;
const MOST_SAMPLES = 240;

export function line(...points: Vec[]): Path {
  return { pieces: [{ points }] };
}

export function polygon(...points: Vec[]): Path {
  return { pieces: [{ points }], closed: true };
}

export function circle(center: Vec, radius: number): Path {
  return { pieces: [{ center, radius, deg: 0, turn: 360 }], closed: true };
}

/** Within the range that a canvas and an SVG viewer can draw to. */
export function drawable(pixels: number): number {
  return clamp(pixels, -1e9, 1e9);
}

/** To a hundredth of a pixel, so that servers and browsers write the same digits. */
export function rounded(pixels: number): number {
  return Math.round(drawable(pixels) * 100) / 100 + 0;
}

function pair({ x, y }: Vec): string {
  return `${rounded(x)} ${rounded(y)}`;
}

function pieceData(piece: Piece): string {
  if ('points' in piece) return piece.points.map(pair).join('L');
  const { center, radius, deg, turn } = piece;
  const at = (part: number): string =>
    pair(vec.add(center, vec.fromDeg(deg + turn * part, radius)));
  // In quarters: rounding the ends of a half circle moves its middle visibly.
  const bend = `A${rounded(radius)} ${rounded(radius)} 0 0 ${turn > 0 ? 1 : 0} `;
  return (Math.abs(turn) > 45 ? [0, 0.25, 0.5, 0.75, 1] : [0, 1]).map(at).join(bend);
}

/** SVG path data. */
export function pathData(paths: readonly Path[]): string {
  return paths
    .map(({ pieces, closed }) => `M${pieces.map(pieceData).join('L')}${closed ? 'Z' : ''}`)
    .join('');
}

/** A piece's ends, and points of an arc at most `stepDeg` apart. */
export function pointsAlong(piece: Piece, stepDeg: number): readonly Vec[] {
  if ('points' in piece) return piece.points;
  const { center, radius, deg, turn } = piece;
  const count = Math.ceil(Math.abs(turn) / stepDeg) || 1;
  return Array.from({ length: count + 1 }, (_, index) =>
    vec.add(center, vec.fromDeg(deg + (turn * index) / count, radius)),
  );
}

export function nearestOnSegment(point: Vec, start: Vec, end: Vec): Vec {
  const forward = vec.unit(vec.sub(end, start));
  const along = vec.dot(vec.sub(point, start), forward);
  return vec.addScaled(start, forward, clamp(along, 0, vec.distance(start, end)));
}

function isInside({ x, y }: Vec, frame: Size): boolean {
  return x >= 0 && y >= 0 && x <= frame.width && y <= frame.height;
}

/** The part of a straight line within `margin` of the frame: none, or its two ends. */
export function cropped(from: Vec, to: Vec, frame: Size, margin: number): [Vec, Vec] | null {
  if (isInside(from, frame) && isInside(to, frame)) return [from, to];
  let [enter, leave] = [0, 1];
  for (const [axis, size] of [['x', frame.width] as const, ['y', frame.height] as const]) {
    const run = to[axis] - from[axis];
    const [low, high] = [-margin - from[axis], size + margin - from[axis]];
    if (run === 0) {
      if (low > 0 || high < 0) return null;
    } else {
      enter = Math.max(enter, Math.min(low / run, high / run));
      leave = Math.min(leave, Math.max(low / run, high / run));
    }
  }
  return enter <= leave ? [vec.lerp(from, to, enter), vec.lerp(from, to, leave)] : null;
}

/** Visits points along a path about `spacing` apart, to tell what lies near it. */
export function sample(
  { pieces, closed }: Path,
  frame: Size,
  spacing: number,
  visit: (x: number, y: number) => void,
): void {
  let first: Vec | undefined;
  let last: Vec | undefined;
  const countFor = (length: number): number =>
    Math.min(Math.ceil(length / spacing) || 1, MOST_SAMPLES);
  const lineTo = (point: Vec): void => {
    const ends = cropped(last ?? point, point, frame, 0);
    first ??= point;
    last = point;
    if (!ends) return;
    const [from, run] = [ends[0], vec.sub(ends[1], ends[0])];
    for (let index = 0, count = countFor(vec.length(run)); index <= count; index++)
      visit(from.x + run.x * (index / count), from.y + run.y * (index / count));
  };
  for (const piece of pieces) {
    if ('points' in piece) {
      piece.points.forEach(lineTo);
      continue;
    }
    const { center, radius, deg, turn } = piece;
    lineTo(vec.add(center, vec.fromDeg(deg, radius)));
    for (
      let index = 0, count = countFor(Math.abs(turn) * radius * RADIANS);
      index <= count;
      index++
    ) {
      const angle = (deg + turn * (index / count)) * RADIANS;
      visit(center.x + radius * Math.cos(angle), center.y + radius * Math.sin(angle));
    }
    last = vec.add(center, vec.fromDeg(deg + turn, radius));
  }
  if (closed && first) lineTo(first);
}
