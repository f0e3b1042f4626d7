import { arcGeometry, isOutline, vec } from '@carom/core';
import type { Glyph } from '../../drawing/glyph.ts';
import { pieceGlyphs } from '../../glyphs/outline.ts';
import { colorOfWall, roleGlyphs } from '../../glyphs/wall-roles.ts';
import { pivotOf } from '../bounds.ts';
import { isDriven, type SceneWall } from '../walls.ts';

export interface WallOptions {
  /** Pixels to a unit. */
  readonly scale: number;
  readonly pieces: boolean | undefined;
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
  const plain = isDriven(wall) || wall.pivot ? 'purple' : undefined;
  const color = colorOfWall(wall, plain);
  return [
    ...roleGlyphs(wall, { scale, color: plain }),
    ...(pieces && isOutline(wall) ? pieceGlyphs(wall) : []),
    ...(wall.pivot || wall.spinDegPerSec ? hinge(wall) : []).map((sign) => ({ ...sign, color })),
  ];
}
