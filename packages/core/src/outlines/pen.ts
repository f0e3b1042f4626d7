import { RADIANS_PER_DEGREE } from '../math/degrees.ts';
import { SMOOTH } from '../math/touch.ts';
import { addScaled, distance, fromDeg, leftNormal, lerp, scale, sub, unit } from '../math/vec.ts';
import type { ArcShape, Vec } from '../types.ts';
import { FLAT } from './fit/biarc.ts';
import { OUTLINE_LIMITS, refusePieces } from './limits.ts';
import type { OutlinePiece } from './types.ts';

type Draft = { -readonly [Key in keyof OutlinePiece]: OutlinePiece[Key] };
type Course = Pick<OutlinePiece, 'shape' | 'sense' | 'fromTangent' | 'toTangent'>;

/** A circle that is known exactly, and so need not be worked out from a chord. */
interface Circle {
  readonly center: Vec;
  readonly radius: number;
}

function lineCourse(start: Vec, end: Vec): Course {
  const tangent = unit(sub(end, start));
  const shape = { kind: 'segment', start, end } as const;
  return { shape, sense: 0, fromTangent: tangent, toTangent: tangent };
}

function arcCourse(from: Vec, to: Vec, turn: number, circle?: Circle): Course {
  const sense = turn > 0 ? 1 : -1;
  const center =
    circle?.center ??
    addScaled(lerp(from, to, 0.5), leftNormal(sub(from, to)), 0.5 / Math.tan(turn / 2));
  const radius = circle?.radius ?? (distance(from, center) + distance(to, center)) / 2;
  const fromDegrees = Math.atan2(from.y - center.y, from.x - center.x) / RADIANS_PER_DEGREE + 0;
  const toDegrees = Math.atan2(to.y - center.y, to.x - center.x) / RADIANS_PER_DEGREE + 0;
  const startDeg = sense > 0 ? fromDegrees : toDegrees;
  const end = sense > 0 ? toDegrees : fromDegrees;
  // The turn says how often the angle has wrapped, which the ends of a near ring cannot.
  const wraps = Math.round((startDeg + Math.abs(turn) / RADIANS_PER_DEGREE - end) / 360);
  const shape: ArcShape = { kind: 'arc', center, radius, startDeg, endDeg: end + 360 * wraps };
  const tangentAt = (deg: number): Vec => scale(leftNormal(fromDeg(deg)), -sense);
  return { shape, sense, fromTangent: tangentAt(fromDegrees), toTangent: tangentAt(toDegrees) };
}

function join(piece: Draft, next: Draft): void {
  piece.next = next;
  next.previous = piece;
  piece.isSmooth = distance(piece.toTangent, next.fromTangent) <= SMOOTH;
}

/** Collects the pieces of an outline, and joins each to the last. */
export class Pen {
  readonly pieces: Draft[] = [];
  /** Lengths up to this are rounding, and make no piece. */
  readonly #speck: number;
  readonly #path: string;
  #at: Vec = { x: 0, y: 0 };
  /** The first piece of the subpath that is being drawn. */
  #first = -1;

  constructor(speck: number, path: string) {
    this.#speck = speck;
    this.#path = path;
  }

  moveTo(to: Vec): void {
    if (this.#first >= 0) this.lift();
    this.#at = to;
    this.#first = this.pieces.length;
  }

  /** Draws an arc that turns through so many radians, or with no turn a line. */
  bendTo(to: Vec, turn: number, isFitted: boolean, circle?: Circle): void {
    const from = this.#at;
    if (distance(from, to) <= this.#speck && Math.abs(turn) < Math.PI) return;
    const isFlat = Math.abs(turn) < FLAT;
    this.#add(to, isFlat ? lineCourse(from, to) : arcCourse(from, to, turn, circle), isFitted);
  }

  /** Ends a subpath. One that has come back to its start is a loop, and one with no length a point. */
  lift(): void {
    if (this.pieces.length === this.#first) this.#add(this.#at, lineCourse(this.#at, this.#at));
    const [first, last] = [this.pieces[this.#first], this.pieces.at(-1)] as [Draft, Draft];
    const isPoint = first === last && first.sense === 0;
    if (isPoint || distance(first.from, last.to) > this.#speck) return;
    if (last.sense === 0) Object.assign(last, lineCourse(last.from, first.from));
    last.to = first.from;
    join(last, first);
    for (const piece of this.pieces.slice(this.#first)) piece.isClosed = true;
  }

  #add(to: Vec, { shape, sense, fromTangent, toTangent }: Course, isFitted = false): void {
    const part = this.pieces.length;
    if (part === OUTLINE_LIMITS.pieces) refusePieces(this.#path);
    const piece: Draft = {
      shape,
      part,
      from: this.#at,
      to,
      fromTangent,
      toTangent,
      sense,
      isFitted,
      isClosed: false,
      previous: null,
      next: null,
      isSmooth: false,
    };
    if (part > this.#first) join(this.pieces[part - 1] as Draft, piece);
    this.pieces.push(piece);
    this.#at = to;
  }
}
