import { cross, distance, dot, length, scale, sub, unit } from '../../math/vec.ts';
import type { Vec } from '../../types.ts';
import { Biarc, type Bend } from './biarc.ts';
import { isCusp, type Curve } from './curve.ts';

/** The error is measured at this many places of a piece, and kept this far under the tolerance. */
const SAMPLES = 16;
const HEADROOM = 0.92;
/** A piece whose error is past this share of what is allowed is as long as is worth looking for. */
const FULL = 0.85;
const MOST_TRIES = 6;
/** With this, a ray from one focus passes the other within 0.1% of the width, at the default tolerance. */
const STEEPEST_ERROR = 0.24;
/** For its direction's sake, a piece is held to no less than this share of the tolerance. */
const STRICTEST = 1 / 4096;

/** One run of a curve between two breaks. */
interface Span {
  readonly curve: Curve;
  readonly start: number;
  readonly end: number;
}

interface Attempt {
  readonly to: number;
  readonly bends: Bend[];
  /** As a share of what is allowed. */
  readonly error: number;
}

function tangentAt({ curve, start, end }: Span, t: number): Vec {
  const side = t === start ? 1 : t === end ? -1 : 0;
  return unit(side && isCusp(curve, t) ? scale(curve.acceleration(t), side) : curve.velocity(t));
}

function worst(curve: Curve, from: number, to: number, measure: (point: Vec) => number): number {
  let most = 0;
  for (let i = 1; i < SAMPLES; i++) {
    most = Math.max(most, measure(curve.point(from + ((to - from) * i) / SAMPLES)));
  }
  return most;
}

/**
 * A piece's direction is off by about its error over its length, so the short ones at the tips of
 * an ellipse are allowed less. That ratio grows as the error to the power 2/3.
 */
function allowedOver({ curve, start, end }: Span, chord: number, allowed: number): number {
  if (!curve.hasFoci) return allowed;
  const share = allowed / distance(curve.point(start), curve.point(end));
  const forDirection = STEEPEST_ERROR * Math.cbrt(share * share) * chord;
  return Math.min(allowed, Math.max(forDirection, STRICTEST * allowed));
}

function attempt(span: Span, from: number, to: number, allowed: number): Attempt {
  const { curve } = span;
  const [a, b] = [curve.point(from), curve.point(to)];
  const biarc = new Biarc(a, tangentAt(span, from), b, tangentAt(span, to));
  if (biarc.leastError < Infinity) {
    const error = biarc.leastError + worst(curve, from, to, (point) => biarc.distanceTo(point));
    return { to, bends: biarc.bends, error: error / allowedOver(span, distance(a, b), allowed) };
  }
  // A hook too tight for arcs is cut across, once it is far smaller than the tolerance.
  const isSpeck = worst(curve, from, to, (point) => distance(point, a)) <= allowed / 64;
  return { to, bends: [{ to: b, turn: 0 }], error: isSpeck ? FULL : Infinity };
}

/** About the longest piece from here that keeps to the tolerance. Its error grows as its length cubed. */
function longestPiece(span: Span, from: number, guess: number, allowed: number): Attempt {
  let best: Attempt | undefined;
  let tooLong = Infinity;
  let step = guess;
  for (let tries = 1; ; tries++) {
    const tried = attempt(span, from, Math.min(span.end, from + step), allowed);
    // A step that no longer shortens is lost in rounding, and has to do.
    if (tried.error <= 1 || tried.to >= tooLong) best = tried;
    else tooLong = tried.to;
    if (best && (best.to === span.end || best.error >= FULL || tries >= MOST_TRIES)) return best;
    const factor = Math.min(3, Math.max(0.5, Math.cbrt(0.95 / tried.error) || 0));
    step = Math.max((tried.to - from) * factor, 1e-14 * span.end);
    if (best && (from + step >= tooLong || from + step <= best.to)) {
      step = (best.to + Math.min(tooLong, span.end)) / 2 - from;
    }
  }
}

function isStraight({ curve, start, end }: Span): boolean {
  const a = curve.point(start);
  const chord = sub(curve.point(end), a);
  const [along, size] = [unit(chord), length(chord)];
  const off = worst(curve, start, end, (point) => {
    const v = sub(point, a);
    return Math.max(Math.abs(cross(along, v)), length(v) - size, -dot(along, v));
  });
  return off <= 1e-13 * size;
}

function fitSpan(span: Span, allowed: number, draw: (bend: Bend) => void): void {
  const { curve, end } = span;
  if (isStraight(span)) return draw({ to: curve.point(end), turn: 0 });
  let guess = end - span.start;
  for (let from = span.start; from < end;) {
    let piece = longestPiece(span, from, guess, allowed);
    guess = piece.to - from;
    if (piece.to < end && end - piece.to < guess / 4) {
      // The last two pieces share what is left, so that neither is a sliver.
      const half = attempt(span, from, (from + end) / 2, allowed);
      if (half.error <= 1) piece = half;
    }
    piece.bends.forEach(draw);
    from = piece.to;
  }
}

/** Draws a curve as biarcs, each as long as the tolerance lets it be. */
export function fitCurve(curve: Curve, tolerance: number, draw: (bend: Bend) => void): void {
  curve.breaks.reduce((start, end) => {
    fitSpan({ curve, start, end }, HEADROOM * tolerance, draw);
    return end;
  });
}
