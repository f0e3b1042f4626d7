import { cross, dot, length, scale, sub } from '../../math/vec.ts';
import type { Vec } from '../../types.ts';

/** An arc from the pen, by where it ends and the radians that it turns through. A line turns none. */
export interface Bend {
  readonly to: Vec;
  readonly turn: number;
}

/**
 * Below this turn an arc becomes a segment: its centre would be so far away that rounding moves the
 * arc by more than it bulges.
 */
export const FLAT: number = 1e-7;
/** How far, in radians, a biarc's ends may lean from its chord. */
const STEEPEST = 1;

/** As a share of an arc's chord. */
function roundingOf(turn: number): number {
  return turn < FLAT ? turn / 8 : 2e-15 / turn;
}

/** Two arcs that leave `from` and reach `to` along given tangents, and meet at a common one. */
export class Biarc {
  readonly bends: Bend[];
  readonly #joint: Vec;
  readonly #tangent: Vec;
  /** Of each arc, with its chord as the unit. */
  readonly #firstCurvature: number;
  readonly #lastCurvature: number;
  /** Of each arc. They meet halfway, which is the best place as pieces grow short. */
  readonly #chord: number;
  /** The error before any point is measured: rounding, or Infinity if it is too steep to use. */
  readonly leastError: number;

  constructor(from: Vec, fromTangent: Vec, to: Vec, toTangent: Vec) {
    const chord = sub(to, from);
    const size = length(chord);
    const along = scale(chord, 1 / size);
    const lean = (tangent: Vec): number => Math.atan2(cross(along, tangent), dot(along, tangent));
    const [first, last] = [lean(fromTangent), lean(toTangent)];
    const rise = Math.tan((first - last) / 4) / 2;
    const [cos, sin] = [Math.cos((first + last) / 2), -Math.sin((first + last) / 2)];
    this.#joint = {
      x: from.x + chord.x / 2 - chord.y * rise,
      y: from.y + chord.y / 2 + chord.x * rise,
    };
    this.#tangent = { x: along.x * cos - along.y * sin, y: along.x * sin + along.y * cos };
    const firstTurn = -(3 * first + last) / 2;
    const lastTurn = (first + 3 * last) / 2;
    this.#firstCurvature = 2 * Math.sin(firstTurn / 2);
    this.#lastCurvature = 2 * Math.sin(lastTurn / 2);
    this.#chord = size * Math.hypot(0.5, rise);
    this.bends =
      Math.abs(first + last) < 1e-12
        ? [{ to, turn: last - first }]
        : [
            { to: this.#joint, turn: firstTurn },
            { to, turn: lastTurn },
          ];
    const rounding = Math.max(roundingOf(Math.abs(firstTurn)), roundingOf(Math.abs(lastTurn)));
    const isUsable = Math.abs(first) <= STEEPEST && Math.abs(last) <= STEEPEST;
    this.leastError = isUsable ? this.#chord * rounding : Infinity;
  }

  /** How far a point is from the arcs. It needs no centre, so it holds however flat they are. */
  distanceTo(point: Vec): number {
    const joint = this.#joint;
    const tangent = this.#tangent;
    const dx = (point.x - joint.x) / this.#chord;
    const dy = (point.y - joint.y) / this.#chord;
    const x = dx * tangent.x + dy * tangent.y;
    const y = dy * tangent.x - dx * tangent.y;
    const curvature = x < 0 ? this.#firstCurvature : this.#lastCurvature;
    const square = x * x + y * y;
    const power = curvature * square - 2 * y;
    const off = Math.abs(power) / (1 + Math.sqrt(Math.abs(1 + curvature * power)));
    return this.#chord * Math.max(off, Math.sqrt(square) - 1);
  }
}
