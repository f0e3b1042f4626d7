import { checkVec } from '../input/checks.ts';
import { copy } from '../math/point.ts';
import { copyShape } from '../shapes/kinds.ts';
import type { Outline, Rect, Shape, Vec } from '../types.ts';
import { chainOf } from './cache.ts';
import { commandsOf, readOutline } from './kinds.ts';
import type { ArcCommand, OutlineGeometry, PathCommand } from './types.ts';

/** An outline's pieces with their joints. Asking again for the same outline does not fit it again. */
export function outlineGeometry(outline: Outline): OutlineGeometry {
  return chainOf(outline, 'outline');
}

/** The segments and arcs that stand for an outline, in the order in which it runs. */
export function outlineShapes(outline: Outline): Shape[] {
  return outlineGeometry(outline).pieces.map(({ shape }) => copyShape(shape));
}

/** The smallest upright rectangle that holds an outline's pieces. */
export function outlineBounds(outline: Outline): Rect {
  return { ...outlineGeometry(outline).bounds };
}

/** Is a point inside an outline's loops, by SVG's `nonzero` rule? It need not be `solid`. */
export function outlineContains(outline: Outline, point: Vec): boolean {
  checkVec(point, 'point');
  return chainOf(outline, 'outline').contains(copy(point));
}

/** A centre would go stale when the arc is edited. */
function withoutCenter({
  kind,
  radiusX,
  radiusY,
  angleDeg,
  largeArc,
  sweep,
  to,
}: ArcCommand): ArcCommand {
  return { kind, radiusX, radiusY, angleDeg, largeArc, sweep, to };
}

/** The true course of any kind of outline, to draw or to edit. Nothing is fitted. */
export function outlinePath(outline: Outline): PathCommand[] {
  return commandsOf(readOutline(outline, 'outline'), 'outline').map((command) =>
    command.kind === 'arc' ? withoutCenter(command) : command,
  );
}
