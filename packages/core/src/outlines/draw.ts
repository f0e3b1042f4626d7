import { refuse } from '../input/error.ts';
import { FULL_TURN } from '../math/degrees.ts';
import { add } from '../math/vec.ts';
import { boundsOfPoints } from '../shapes/bounds.ts';
import type { Outline } from '../types.ts';
import type { Bend } from './fit/biarc.ts';
import { fitCurve } from './fit/fit-curve.ts';
import { commandsOf } from './kinds.ts';
import { LARGEST_COORDINATE } from './path/scanner.ts';
import { Pen } from './pen.ts';
import { landmarksOf, subpathsOf, type Stroke } from './strokes.ts';
import type { OutlineGeometry } from './types.ts';

/** The default tolerance, as a share of the longer side of the outline's bounds. */
export const DEFAULT_TOLERANCE: number = 1e-6;
/** Lengths below this share of the coordinates are rounding, such as relative commands pile up. */
const SPECK = 1e-14;
/** No tolerance is finer than this many specks. */
const FINEST = 10;

function drawStroke(pen: Pen, { from, to, curve, circle }: Stroke, tolerance: number): void {
  if (circle || !curve) return pen.bendTo(to, circle?.turn ?? 0, false, circle);
  // Each bend waits for the next, so that the last can end exactly where the command does.
  let held = null as Bend | null;
  fitCurve(curve, tolerance, (bend) => {
    if (held) pen.bendTo(add(from, held.to), held.turn, true);
    held = bend;
  });
  pen.bendTo(to, held?.turn ?? 0, true);
}

/** The pieces of a checked outline. */
export function drawOutline(
  outline: Outline,
  path: string,
): Pick<OutlineGeometry, 'pieces' | 'tolerance'> {
  const subpaths = subpathsOf(commandsOf(outline, path));
  if (subpaths.length === 0) return { pieces: [], tolerance: outline.tolerance ?? 0 };
  const { x, y, width, height } = boundsOfPoints(subpaths.flat().flatMap(landmarksOf));
  const size = Math.max(width, height);
  const magnitude = Math.abs(x) + Math.abs(y) + size;
  if (!(magnitude <= LARGEST_COORDINATE)) {
    refuse('out-of-range', path, magnitude, `within ±${LARGEST_COORDINATE}`);
  }
  const speck = SPECK * magnitude;
  const tolerance = Math.max(outline.tolerance ?? DEFAULT_TOLERANCE * size, FINEST * speck);

  const pen = new Pen(speck, path);
  for (const strokes of subpaths) {
    const { from, circle } = strokes[0] as Stroke;
    pen.moveTo(from);
    // An ellipse of equal radii is one ring.
    if (outline.kind === 'ellipse' && circle) pen.bendTo(from, FULL_TURN, false, circle);
    else for (const stroke of strokes) drawStroke(pen, stroke, tolerance);
    pen.lift();
  }
  return { pieces: pen.pieces, tolerance };
}
