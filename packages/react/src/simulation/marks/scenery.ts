import { vec, type Scene } from '@carom/core';
import { boundsOf, viewAround } from '../../drawing/fit.ts';
import type { Glyph } from '../../drawing/glyph.ts';
import { createView, type Size } from '../../drawing/view.ts';
import { noteGlyphs } from '../../glyphs/scenery.ts';
import { ballBounds, sceneBounds, union } from '../bounds.ts';
import { isDriven, wallsOf } from '../walls.ts';
import { arrowSecondsFor } from './arrow-scale.ts';
import type { Painting } from './painting.ts';
import { wallGlyphs, type WallOptions } from './wall-looks.ts';
import { drivenWalls, editedWalls } from './wall-painter.ts';

/** What stays the same from frame to frame. */
export interface Scenery extends Pick<
  Painting,
  'start' | 'edited' | 'walls' | 'grippy' | 'arrowSeconds'
> {
  readonly fixed: Glyph[];
}

/** Unseen, it makes a figure with no `view` fit the start and its first second, and then hold still. */
function room(scene: Scene): Glyph[] {
  const wallCount = wallsOf(scene).length;
  if (scene.balls.length + wallCount === 0) return [];
  const seconds = wallCount === 0 ? 1 : arrowSecondsFor(scene);
  const ahead = scene.balls.map(({ center, velocity, radius }) =>
    ballBounds({ center: vec.addScaled(center, velocity, seconds), radius }),
  );
  const { x, y, width, height } = union([sceneBounds(scene), ...ahead]);
  const points = [
    { x, y },
    { x: x + width, y: y + height },
  ];
  return [{ kind: 'line', points, strokeWidth: 0, fit: true }];
}

/** The pixels to a unit of a still picture, which fits its view only after its marks are known. */
export function likelyScale(scene: Scene, size: Size): number {
  return createView(scene.view ?? viewAround(boundsOf(room(scene))), size, false).scale;
}

export function sceneryOf(start: Scene, edited: boolean, options: WallOptions): Scenery {
  const walls = wallsOf(start);
  const standing = edited ? [] : walls.filter((wall) => !isDriven(wall));
  return {
    start,
    edited,
    fixed: [
      ...room(start),
      ...standing.flatMap((wall) => wallGlyphs(wall, options)),
      ...noteGlyphs(start),
    ],
    arrowSeconds: arrowSecondsFor(start),
    walls: edited ? editedWalls(options) : drivenWalls(walls, options),
    grippy: [start, ...start.balls, ...walls].some(({ friction }) => Boolean(friction)),
  };
}
