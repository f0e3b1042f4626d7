import { refuse } from '../input/error.ts';
import { FULL_TURN } from '../math/degrees.ts';
import { add, distance } from '../math/vec.ts';
import type { Outline } from '../types.ts';
import { isPastLimit, isSampled } from './census.ts';
import type { Bend } from './fit/biarc.ts';
import { fitCurve } from './fit/fit-curve.ts';
import { commandsOf } from './kinds.ts';
import { OUTLINE_LIMITS, refusePieces } from './limits.ts';
import { LARGEST_COORDINATE } from './path/scanner.ts';
import { Pen } from './pen.ts';
import { eachStroke, landmarksOf, type Stroke } from './strokes.ts';
import type { OutlineGeometry } from './types.ts';

/** The default tolerance, as a share of the longer side of the outline's bounds. */
const DEFAULT_TOLERANCE = 1e-6;
/** Lengths below this share of the coordinates are rounding, such as relative commands pile up. */
const SPECK = 1e-14;
/** No tolerance is finer than this many specks. */
const FINEST = 10;
/** As a share of the size. Any finer, and a sample would take longer than reaching the limit does. */
const FINEST_SAMPLE = 1e-7;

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
  const commands = commandsOf(outline, path);
  const sample: Stroke[] = [];
  let strokes = 0;
  let fewest = 0;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  eachStroke(commands, (stroke) => {
    if (distance(stroke.from, stroke.to) > 0 && ++fewest > OUTLINE_LIMITS.pieces)
      refusePieces(path);
    if (isSampled(strokes++, commands.length)) sample.push(stroke);
    for (const { x, y } of landmarksOf(stroke)) {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
  });
  if (left === Infinity) return { pieces: [], tolerance: outline.tolerance ?? 0 };
  const size = Math.max(right - left, bottom - top);
  const magnitude = Math.abs(left) + Math.abs(top) + size;
  if (!(magnitude <= LARGEST_COORDINATE)) {
    refuse('out-of-range', path, magnitude, `within ±${LARGEST_COORDINATE}`);
  }
  const speck = SPECK * magnitude;
  const tolerance = Math.max(outline.tolerance ?? DEFAULT_TOLERANCE * size, FINEST * speck);
  if (isPastLimit(sample, strokes, Math.max(tolerance, FINEST_SAMPLE * size))) refusePieces(path);

  const pen = new Pen(speck, path);
  eachStroke(commands, (stroke, isFirst) => {
    const { from, circle } = stroke;
    if (isFirst) pen.moveTo(from);
    if (outline.kind !== 'ellipse' || !circle) drawStroke(pen, stroke, tolerance);
    // An ellipse of equal radii is one ring.
    else if (isFirst) pen.bendTo(from, FULL_TURN, false, circle);
  });
  pen.lift();
  return { pieces: pen.pieces, tolerance };
}
