// What a wall does shows in its line as well as its colour, so that it reads in grey too.
import { arcGeometry, isOutline, outlineShapes, vec, type Shape, type Vec } from '@carom/core';
import type { Glyph, MarkStyle } from '../../drawing/glyph.ts';
import { pieceGlyphs } from '../../glyphs/outline.ts';
import { obstacleGlyphs } from '../../glyphs/scenery.ts';
import { pivotOf } from '../bounds.ts';
import { isDriven, type SceneWall } from '../walls.ts';

export interface WallOptions {
  /** Pixels to a unit. */
  readonly scale: number;
  readonly pieces: boolean | undefined;
}

// In pixels.
const CHEVRON = 4.5;
const CHEVRON_SPACING = 22;
const MOST_CHEVRONS = 60;

function styleOf(wall: SceneWall): MarkStyle {
  const fill = (fillOpacity: number): MarkStyle => (isClosed(wall) ? { fillOpacity } : {});
  if (wall.sensor === 'absorb')
    return {
      color: 'muted',
      ...(isClosed(wall) ? { strokeWidth: 1, fillOpacity: 0.7 } : { strokeWidth: 6, opacity: 0.7 }),
    };
  if (wall.sensor) return { color: 'teal', strokeWidth: 1.5, dash: 'dashed', ...fill(0.1) };
  if (wall.kick) return { color: 'gold', ...fill(0.3) };
  const color = isDriven(wall) || wall.pivot ? 'purple' : undefined;
  return wall.oneWay ? { color, strokeWidth: 2 } : { color };
}

function isClosed(wall: SceneWall): boolean {
  if (wall.kind === 'polygon') return !wall.open;
  if (wall.kind === 'path') return /z\s*$/i.test(wall.d);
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
function pointsAlong(wall: SceneWall, spacing: number): Vec[] {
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

function chevrons(wall: SceneWall, open: Vec, scale: number): Glyph[] {
  const ahead = vec.scale(vec.unit(open), CHEVRON / scale);
  const paths = pointsAlong(wall, CHEVRON_SPACING / scale).map((at) => {
    const points = [vec.rotate(ahead, 90), vec.scale(ahead, 1.4), vec.rotate(ahead, -90)];
    return { pieces: [{ points: points.map((offset) => vec.add(at, offset)) }] };
  });
  return [{ kind: 'paths', paths, strokeWidth: 1.5 }];
}

/** The pin that a wall turns on, and a spoke where turning would not otherwise show. */
function hinge(wall: SceneWall): Glyph[] {
  const pin: Glyph = { kind: 'point', symbol: 'ring', at: pivotOf(wall) };
  const isRound = wall.kind === 'circle' || (wall.kind === 'arc' && arcGeometry(wall).isRing);
  if (!isRound || !wall.spinDegPerSec) return [pin];
  const rim = vec.fromDeg(0, wall.radius);
  const points = [wall.kind === 'circle' ? 0 : 0.9, 1].map((at) =>
    vec.addScaled(wall.center, rim, at),
  );
  return [{ kind: 'line', points, strokeWidth: 2 }, pin];
}

/** A wall as it was given, with the signs of what it does. */
export function wallGlyphs(wall: SceneWall, { scale, pieces }: WallOptions): Glyph[] {
  const { color: tone, ...style } = styleOf(wall);
  const color = wall.color ?? tone ?? 'obstacle';
  const own = obstacleGlyphs({ shape: { ...wall, color }, ...style });
  const halo =
    wall.kick && !wall.sensor
      ? obstacleGlyphs({
          shape: { ...wall, label: undefined },
          color,
          strokeWidth: 9,
          fillOpacity: 0,
          opacity: 0.25,
        })
      : [];
  const signs = [
    ...(wall.oneWay ? chevrons(wall, wall.oneWay, scale) : []),
    ...(wall.pivot || wall.spinDegPerSec ? hinge(wall) : []),
  ];
  const fitted = pieces && isOutline(wall) ? pieceGlyphs(wall) : [];
  return [...halo, ...own, ...fitted, ...signs.map((sign) => ({ ...sign, color }))];
}
