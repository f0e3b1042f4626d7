import { timeToFall, timeToRise } from '../../math/quadratic.ts';
import { addScaled, length, scale, sub } from '../../math/vec.ts';
import type { Vec } from '../../types.ts';

/** A smooth curve over t, seen from its own start so that a place far from the origin costs no digits. */
export interface Curve {
  point(t: number): Vec;
  velocity(t: number): Vec;
  acceleration(t: number): Vec;
  /** The first and last t, and between them those at which a piece has to end. */
  readonly breaks: readonly number[];
  /** It reflects from one far focus to another, so its direction matters as much as its place. */
  readonly hasFoci?: boolean;
}

/** A curve that would stop within this much of t turns on a spot a hundred-millionth of its size. */
const STALL = 1e-4;

/** At a cusp the velocity has no direction, and the curve comes and goes along its acceleration. */
export function isCusp(curve: Curve, t: number): boolean {
  return length(curve.velocity(t)) <= STALL * length(curve.acceleration(t));
}

/** a + b·t + c·t² */
function quadraticAt(a: Vec, b: Vec, c: Vec, t: number): Vec {
  return { x: a.x + (b.x + c.x * t) * t, y: a.y + (b.y + c.y * t) * t };
}

/** The cubic Bézier curve from the origin, broken at its cusps. */
export function cubicCurve(control1: Vec, control2: Vec, to: Vec): Curve {
  const a = scale(control1, 3);
  const b = scale(addScaled(control2, control1, -2), 3);
  const c = addScaled(to, sub(control1, control2), 3);
  const [b2, c3] = [scale(b, 2), scale(c, 3)];
  const breaks = [0];
  const curve: Curve = {
    breaks,
    point: (t: number) => (t === 1 ? to : scale(quadraticAt(a, b, c, t), t)),
    velocity: (t: number) => quadraticAt(a, b2, c3, t),
    acceleration: (t: number) => addScaled(b2, c, 6 * t),
  };
  // At a cusp both parts of the velocity vanish, so it is among the roots of either.
  const size = length(a) + length(b) + length(c);
  const roots = [
    timeToRise(-a.x / size, b2.x / size, (6 * c.x) / size),
    timeToFall(-a.x / size, b2.x / size, (6 * c.x) / size),
    timeToRise(-a.y / size, b2.y / size, (6 * c.y) / size),
    timeToFall(-a.y / size, b2.y / size, (6 * c.y) / size),
  ];
  const cusps = roots.filter((t) => t > 0 && t < 1 - STALL && isCusp(curve, t));
  for (const t of cusps.sort((r, s) => r - s)) {
    if (t - (breaks.at(-1) as number) > STALL) breaks.push(t);
  }
  breaks.push(1);
  return curve;
}
