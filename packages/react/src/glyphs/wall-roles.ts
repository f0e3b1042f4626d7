// What a wall does shows in its line as well as its colour, so that it reads in grey too.
import { arcGeometry, isOutline, outlineGeometry, outlineShapes, vec } from '@carom/core';
import type { Shape, Vec } from '@carom/core';
import type { Glyph, MarkStyle } from '../drawing/glyph.ts';
import type { Target } from '../sweep/targets.ts';
import { obstacleGlyphs } from './scenery.ts';
import { kindOf } from './shape-kinds.ts';

interface RoleOptions {
  /** Pixels to a unit. */
  readonly scale: number;
  /** For a wall that has no colour of its own, nor one for its role. */
  readonly color?: string;
  readonly opacity?: number;
}

// In pixels.
const CHEVRON = 4.5;
const CHEVRON_SPACING = 22;
const MOST_CHEVRONS = 60;

function styleOf(wall: Target): MarkStyle {
  const fill = (fillOpacity: number): MarkStyle => (isClosed(wall) ? { fillOpacity } : {});
  if (wall.sensor === 'absorb')
    return {
      color: 'muted',
      ...(isClosed(wall) ? { strokeWidth: 1, fillOpacity: 0.7 } : { strokeWidth: 6, opacity: 0.7 }),
    };
  if (wall.sensor) return { color: 'teal', strokeWidth: 1.5, dash: 'dashed', ...fill(0.1) };
  if (wall.kick) return { color: 'gold', ...fill(0.3) };
  return wall.oneWay ? { strokeWidth: 2 } : {};
}

function isClosed(wall: Target): boolean {
  if (isOutline(wall)) return outlineGeometry(wall).isClosed;
  return wall.kind === 'arc' ? arcGeometry(wall).isRing : wall.kind !== 'segment';
}

/** A piece's length, and the point at a fraction of it. */
function course(shape: Shape): [number, (fraction: number) => Vec] {
  if (shape.kind === 'segment')
    return [vec.distance(shape.start, shape.end), (at) => vec.lerp(shape.start, shape.end, at)];
  const [from, turn] =
    shape.kind === 'arc' ? [shape.startDeg, arcGeometry(shape).spanDeg] : [0, 360];
  const length = (shape.radius * turn * Math.PI) / 180;
  return [length, (at) => vec.add(shape.center, vec.fromDeg(from + turn * at, shape.radius))];
}

/** Points evenly spread along a wall, about `spacing` apart. */
function pointsAlong(wall: Target, spacing: number): Vec[] {
  const pieces = (isOutline(wall) ? outlineShapes(wall) : [wall]).map(course);
  const total = pieces.reduce((sum, [length]) => sum + length, 0);
  const step = total / Math.min(MOST_CHEVRONS, Math.max(1, Math.round(total / spacing)));
  const points: Vec[] = [];
  let next = step / 2;
  for (const [length, pointAt] of pieces) {
    for (; next < length; next += step) points.push(pointAt(next / length));
    next -= length;
  }
  return points;
}

function chevrons(wall: Target, open: Vec, scale: number): Glyph {
  const ahead = vec.scale(vec.unit(open), CHEVRON / scale);
  const paths = pointsAlong(wall, CHEVRON_SPACING / scale).map((at) => {
    const points = [vec.rotate(ahead, 90), vec.scale(ahead, 1.4), vec.rotate(ahead, -90)];
    return { pieces: [{ points: points.map((offset) => vec.add(at, offset)) }] };
  });
  return { kind: 'paths', paths, strokeWidth: 1.5 };
}

export function colorOfWall(wall: Target, plain: string = 'obstacle'): string {
  return wall.color ?? styleOf(wall).color ?? plain;
}

/** A wall with the signs of a sensor, a pocket, a bumper or a one-way wall. */
export function roleGlyphs(wall: Target, options: RoleOptions): Glyph[] {
  const { scale, opacity: faint = 1 } = options;
  const { color: _, opacity = 1, ...style } = styleOf(wall);
  const color = colorOfWall(wall, options.color);
  const halo = { color, strokeWidth: 9, fillOpacity: 0, opacity: 0.25 * faint };
  return [
    ...(wall.kick && !wall.sensor ? kindOf(wall).glyphs(wall, halo) : []),
    ...obstacleGlyphs({
      shape: wall,
      ...style,
      color: wall.color ? undefined : color,
      opacity: opacity * faint,
    }),
    ...(wall.oneWay ? [{ ...chevrons(wall, wall.oneWay, scale), color, opacity: faint }] : []),
  ];
}
