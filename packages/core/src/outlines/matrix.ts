import { RADIANS_PER_DEGREE } from '../math/degrees.ts';
import { add, cross, dot, fromDeg, length, toDeg, unit } from '../math/vec.ts';
import type { Vec } from '../types.ts';
import type { Matrix, PathCommand } from './types.ts';

/** Lengths within this share of each other are equal, and angles within it of a right angle are right. */
const ROUNDING = 1e-12;

interface Axes {
  readonly radiusX: number;
  readonly radiusY: number;
  readonly angleDeg: number;
}

export function mapVector({ a, b, c, d }: Matrix, { x, y }: Vec): Vec {
  return { x: a * x + c * y, y: b * x + d * y };
}

export function mapPoint(matrix: Matrix, point: Vec): Vec {
  return add(mapVector(matrix, point), { x: matrix.e, y: matrix.f });
}

function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) <= ROUNDING * Math.max(a, b);
}

/** What becomes of two axes at this angle: how much each is stretched, and their new angle. Null if skewed. */
export function mapFrame(
  matrix: Matrix,
  deg: number,
): { x: number; y: number; deg: number } | null {
  const [u, v] = [mapVector(matrix, fromDeg(deg)), mapVector(matrix, fromDeg(deg + 90))];
  if (Math.abs(dot(unit(u), unit(v))) > ROUNDING) return null;
  // What a move or an even scaling leaves alone keeps every digit.
  const { a, b, c, d } = matrix;
  if (a === d && a > 0 && b === 0 && c === 0) return { x: a, y: a, deg };
  const x = isNear(length(u), 1) ? 1 : length(u);
  const y = isNear(length(v), x) ? x : length(v);
  return { x, y, deg: x > 0 ? toDeg(u) : toDeg(v) - 90 };
}

/** The axes of an ellipse's image, which is an ellipse again. A circle that stays one stays exact. */
export function mapAxes(matrix: Matrix, { radiusX, radiusY, angleDeg }: Axes): Axes {
  const frame = mapFrame(matrix, angleDeg);
  if (frame) return { radiusX: radiusX * frame.x, radiusY: radiusY * frame.y, angleDeg: frame.deg };
  // The singular values of the matrix whose columns are the two mapped radii.
  const u = mapVector(matrix, fromDeg(angleDeg, radiusX));
  const v = mapVector(matrix, fromDeg(angleDeg + 90, radiusY));
  const turning = { x: u.x + v.y, y: u.y - v.x };
  const mirroring = { x: u.x - v.y, y: u.y + v.x };
  const major = (length(turning) + length(mirroring)) / 2;
  const angle = (Math.atan2(turning.y, turning.x) + Math.atan2(mirroring.y, mirroring.x)) / 2;
  const minor = major && Math.abs(cross(u, v)) / major;
  return { radiusX: major, radiusY: minor, angleDeg: angle / RADIANS_PER_DEGREE };
}

export function mapCommand(matrix: Matrix, command: PathCommand): PathCommand {
  if (command.kind === 'close') return command;
  const to = mapPoint(matrix, command.to);
  switch (command.kind) {
    case 'move':
    case 'line':
      return { ...command, to };
    case 'quadratic':
      return { ...command, control: mapPoint(matrix, command.control), to };
    case 'cubic': {
      const control1 = mapPoint(matrix, command.control1);
      return { ...command, control1, control2: mapPoint(matrix, command.control2), to };
    }
    case 'arc': {
      const isMirrored = matrix.a * matrix.d < matrix.b * matrix.c;
      return { ...command, ...mapAxes(matrix, command), sweep: command.sweep !== isMirrored, to };
    }
  }
}
