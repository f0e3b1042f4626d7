import { RADIANS_PER_DEGREE } from '../../math/degrees.ts';
import { otherLeg } from '../../math/lengths.ts';
import { addScaled, cross, dot, fromDeg, length, rotate, scale, sub } from '../../math/vec.ts';
import { toDeg, unit } from '../../math/vec.ts';
import type { Vec } from '../../types.ts';
import type { CenteredArc } from '../path/polygon.ts';
import type { Curve } from './curve.ts';

/** An SVG arc, as seen from its centre. */
export interface EllipticalArc {
  readonly center: Vec;
  readonly radiusX: number;
  readonly radiusY: number;
  /** The angles on the circle that is stretched into the ellipse. The turn has a sign. */
  readonly startDeg: number;
  readonly turnDeg: number;
}

/** Radii that span the ends to within rounding make exactly half an ellipse. */
const HALF = 1 - 1e-14;

/** Finds the centre as SVG does. Radii that are too small for the ends grow. */
export function ellipticalArc(from: Vec, arc: CenteredArc): EllipticalArc {
  const { radiusX, radiusY, angleDeg, largeArc, sweep, to } = arc;
  const shrink = (v: Vec): Vec => {
    const { x, y } = rotate(v, -angleDeg);
    return { x: x / radiusX, y: y / radiusY };
  };
  const half = shrink(scale(sub(to, from), 0.5));
  const reach = length(half);
  const growth = arc.center ? 1 : Math.max(1, reach);
  const rise = reach > HALF ? 0 : otherLeg(1, reach);
  const aside = scale(unit({ x: -half.y, y: half.x }), largeArc === sweep ? -rise : rise);
  const offset = rotate({ x: aside.x * radiusX, y: aside.y * radiusY }, angleDeg);
  const center = arc.center ?? addScaled(offset, addScaled(from, to, 1), 0.5);
  const start = arc.center ? shrink(sub(from, center)) : scale(addScaled(half, aside, 1), -1);
  const end = addScaled(start, half, 2);
  const small = arc.center
    ? Math.atan2(Math.abs(cross(start, end)), dot(start, end))
    : 2 * Math.atan2(reach, rise);
  const turn = largeArc ? 360 - small / RADIANS_PER_DEGREE : small / RADIANS_PER_DEGREE;
  return {
    center,
    radiusX: radiusX * growth,
    radiusY: radiusY * growth,
    startDeg: toDeg(start),
    turnDeg: sweep ? turn : -turn,
  };
}

/** The arc as a curve over radians, broken at the ellipse's vertices so that those are exact. */
export function ellipseCurve(arc: EllipticalArc, angleDeg: number): Curve {
  const { startDeg, turnDeg } = arc;
  const sense = Math.sign(turnDeg);
  const [xAxis, yAxis] = [fromDeg(angleDeg, arc.radiusX), fromDeg(angleDeg + 90, arc.radiusY)];
  const at = (t: number, quarters: number): Vec => {
    const { x, y } = fromDeg(startDeg + sense * (t / RADIANS_PER_DEGREE + 90 * quarters));
    return addScaled(scale(xAxis, x), yAxis, y);
  };
  const first = 90 - ((360 + sense * startDeg) % 90);
  const vertices = [first, first + 90, first + 180, first + 270].filter(
    (deg) => deg > 0.01 && deg < Math.abs(turnDeg) - 0.01,
  );
  return {
    // By the half angle, since the difference of two points of a huge ellipse would cancel.
    point: (t) => scale(at(t / 2, 1), 2 * Math.sin(t / 2)),
    velocity: (t) => at(t, 1),
    acceleration: (t) => at(t, 2),
    hasFoci: true,
    breaks: [0, ...vertices, Math.abs(turnDeg)].map((deg) => deg * RADIANS_PER_DEGREE),
  };
}
