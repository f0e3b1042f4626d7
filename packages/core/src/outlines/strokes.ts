import { RADIANS_PER_DEGREE } from '../math/degrees.ts';
import { add, distance, lerp, scale, sub } from '../math/vec.ts';
import type { Vec } from '../types.ts';
import { cubicCurve, type Curve } from './fit/curve.ts';
import { ellipseCurve, ellipticalArc } from './fit/ellipse.ts';
import type { CenteredArc } from './path/polygon.ts';
import type { PathCommand } from './types.ts';

/** What one command draws: a line, unless it has a curve. A curve with a circle needs no fitting. */
export interface Stroke {
  readonly from: Vec;
  readonly to: Vec;
  readonly curve?: Curve;
  readonly circle?: { readonly center: Vec; readonly radius: number; readonly turn: number };
}

function arcStroke(from: Vec, command: CenteredArc): Stroke {
  const { to } = command;
  if (command.radiusX === 0 || command.radiusY === 0 || distance(from, to) === 0) {
    return { from, to };
  }
  const arc = ellipticalArc(from, command);
  const curve = ellipseCurve(arc, command.angleDeg);
  if (command.radiusX !== command.radiusY) return { from, to, curve };
  const turn = arc.turnDeg * RADIANS_PER_DEGREE;
  return { from, to, curve, circle: { center: arc.center, radius: arc.radiusX, turn } };
}

function strokeOf(from: Vec, command: Exclude<PathCommand, { kind: 'close' }>): Stroke {
  const { to } = command;
  if (command.kind === 'arc') return arcStroke(from, command);
  const end = sub(to, from);
  if (command.kind === 'cubic') {
    const { control1, control2 } = command;
    return { from, to, curve: cubicCurve(sub(control1, from), sub(control2, from), end) };
  }
  if (command.kind !== 'quadratic') return { from, to };
  const control = sub(command.control, from);
  return { from, to, curve: cubicCurve(scale(control, 2 / 3), lerp(end, control, 2 / 3), end) };
}

/**
 * Visits each stroke, and says whether it begins a subpath. A move alone draws nothing. None is kept,
 * since those of a long path would fill the heap before its pieces could be counted.
 */
export function eachStroke(
  commands: readonly PathCommand[],
  visit: (stroke: Stroke, isFirst: boolean) => void,
): void {
  let start: Vec = { x: 0, y: 0 };
  let at: Vec | null = null;
  for (const command of commands) {
    const from: Vec = at ?? start;
    if (command.kind === 'move') start = command.to;
    else visit(command.kind === 'close' ? { from, to: start } : strokeOf(from, command), !at);
    at = command.kind === 'move' || command.kind === 'close' ? null : command.to;
  }
}

/** Points of a stroke that come close to having its bounds. */
export function landmarksOf({ from, to, curve }: Stroke): Vec[] {
  if (!curve) return [from, to];
  const end = curve.breaks.at(-1) as number;
  const places = [...curve.breaks, end / 4, end / 2, (3 * end) / 4];
  return places.map((t) => add(from, curve.point(t)));
}
