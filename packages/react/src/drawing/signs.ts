// The small signs of a figure. All are in pixels, so they keep their size at any zoom.
import { vec, type Vec } from '@carom/core';
import type { PointSymbol } from './glyph.ts';
import { circle, line, polygon, type Path } from './path.ts';
import type { Size } from './view.ts';

export const DIRECTION_LENGTH = 34;
export const ANGLE_RADIUS = 20;
const HATCH_SPACING = 7;
const SQUARE_SIDE = 9;

/** An arrowhead at `to`, and the point where the shaft meets it. */
export function arrowhead(from: Vec, to: Vec, strokeWidth: number): { head: Path; neck: Vec } {
  const forward = vec.unit(vec.sub(to, from));
  const length = Math.min(7 + 2.5 * strokeWidth, vec.distance(from, to));
  const back = vec.addScaled(to, forward, -length);
  const wing = vec.scale(vec.leftNormal(forward), length * 0.36);
  const neck = vec.addScaled(to, forward, -length * 0.78);
  return { head: polygon(to, vec.add(back, wing), neck, vec.sub(back, wing)), neck };
}

export function pointSign(at: Vec, symbol: PointSymbol): Path[] {
  if (symbol === 'dot') return [circle(at, 2.75)];
  if (symbol === 'ring') return [circle(at, 3.75)];
  return (symbol === 'cross' ? [45, 135] : [0, 90]).map((deg) =>
    line(vec.add(at, vec.fromDeg(deg, 5)), vec.sub(at, vec.fromDeg(deg, 5))),
  );
}

/** The smaller angle between two unit vectors: a square if it is right, or else a bow. */
export function angleSign(at: Vec, from: Vec, to: Vec): Path {
  if (Math.abs(vec.dot(from, to)) < 1e-6) {
    const corner = (arm: Vec): Vec => vec.addScaled(at, arm, SQUARE_SIDE);
    return line(corner(from), corner(vec.add(from, to)), corner(to));
  }
  const turn = (Math.atan2(vec.cross(from, to), vec.dot(from, to)) * 180) / Math.PI;
  return { pieces: [{ center: at, radius: ANGLE_RADIUS, deg: vec.toDeg(from), turn }] };
}

/** Slanted lines across the part of a disc that can be in the frame. */
export function hatching(center: Vec, radius: number, frame: Size): Path[] {
  const [across, along] = [vec.fromDeg(45), vec.fromDeg(135)];
  const corner = -vec.dot(center, across);
  const first = Math.ceil(Math.max(-radius, corner) / HATCH_SPACING);
  const last = Math.min(radius, corner + frame.width + frame.height) / HATCH_SPACING;
  return Array.from({ length: Math.max(0, Math.floor(last) - first + 1) }, (_, index) => {
    const offset = (first + index) * HATCH_SPACING;
    const half = Math.sqrt(Math.max(0, (radius - offset) * (radius + offset)));
    const middle = vec.addScaled(center, across, offset);
    return line(vec.addScaled(middle, along, -half), vec.addScaled(middle, along, half));
  });
}
