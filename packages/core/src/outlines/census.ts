import { distance } from '../math/vec.ts';
import { fitCurve } from './fit/fit-curve.ts';
import { OUTLINE_LIMITS } from './limits.ts';
import { landmarksOf, type Stroke } from './strokes.ts';

const SAMPLE = 256;
/** Steps of the golden ratio fall into no rhythm with a pattern. */
const GOLDEN = 0.6180339887;
/** A sample leaves out this share of its costliest curves, and must still be so far past the limit. */
const TRIMMED = 0.05;
const PLAINLY = 1.5;
/** A sampled curve is fitted no finer than this share of its size, at which few need more than so many arcs. */
const COARSE = 1e-6;
const MOST_WHEN_COARSE = 200;
/** From so many arcs on, their number goes as the cube root of the tolerance. */
const MANY = 24;

function piecesOf(stroke: Stroke, tolerance: number): number {
  const { from, curve, circle } = stroke;
  if (circle || !curve) return 0;
  const size = Math.max(...landmarksOf(stroke).map((point) => distance(from, point)));
  const coarse = Math.max(tolerance, COARSE * size);
  let count = 0;
  fitCurve(curve, coarse, () => count++);
  return count < MANY ? count : count * Math.cbrt(coarse / tolerance);
}

/** Sees an outline's strokes go by, to tell without fitting them all that they are too many. */
export class Census {
  readonly #chords: number[] = [];
  readonly #sample: Stroke[] = [];
  readonly #share: number;

  constructor(commands: number) {
    this.#share = SAMPLE / commands;
  }

  add(stroke: Stroke): void {
    const place = this.#chords.push(distance(stroke.from, stroke.to));
    if ((place * GOLDEN) % 1 < this.#share) this.#sample.push(stroke);
  }

  /** False if it is too close to call. */
  isPastLimit(size: number, tolerance: number, speck: number): boolean {
    const limit = OUTLINE_LIMITS.pieces;
    const strokes = this.#chords.length;
    if (strokes * MOST_WHEN_COARSE * Math.cbrt((COARSE * size) / tolerance) < limit) return false;
    if (this.#chords.filter((chord) => chord > 2 * speck).length > limit) return true;
    const counts = this.#sample.map((stroke) => piecesOf(stroke, tolerance)).sort((a, b) => b - a);
    const kept = counts.slice(counts.length < strokes ? TRIMMED * SAMPLE : 0);
    return kept.reduce((sum, count) => sum + count, 0) * strokes > PLAINLY * limit * counts.length;
  }
}
