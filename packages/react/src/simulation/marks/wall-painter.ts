import type { Glyph } from '../../drawing/glyph.ts';
import type { WorldReading } from '../naive/types.ts';
import { givenWalls, isDriven, placeOfWall, type SceneWall } from '../walls.ts';
import { poseGlyph } from './pose-glyph.ts';
import { wallGlyphs, type WallOptions } from './wall-looks.ts';

/** Gives the glyphs of the walls that may change from frame to frame. */
export type WallPainter = (world: WorldReading) => Glyph[];

function carried(world: WorldReading, glyphs: readonly (readonly Glyph[])[]): Glyph[] {
  const poses = new Map(
    world.movedWalls().map((one) => [placeOfWall(one, world.obstacleCount), one]),
  );
  return glyphs.flatMap((own, place) => {
    const pose = poses.get(place);
    return pose ? own.map((glyph) => poseGlyph(glyph, pose)) : own;
  });
}

/** For a run that nobody edits: those of its walls that move of themselves. */
export function drivenWalls(walls: readonly SceneWall[], options: WallOptions): WallPainter {
  if (!walls.some(isDriven)) return () => [];
  const glyphs = walls.map((wall) => (isDriven(wall) ? wallGlyphs(wall, options) : []));
  return (world) => carried(world, glyphs);
}

/** For a world that a program edits: all its walls, read again after each edit to them. */
export function editedWalls(options: WallOptions): WallPainter {
  let kept: { world: WorldReading; revision: number; glyphs: Glyph[][] } | null = null;
  return (world) => {
    if (kept?.world !== world || kept.revision !== world.wallRevision) {
      const glyphs = givenWalls(world).map((wall) => wallGlyphs(wall, options));
      kept = { world, revision: world.wallRevision, glyphs };
    }
    return carried(world, kept.glyphs);
  };
}
