import { vec, type ArcShape, type Ball, type Shape, type Vec } from '@carom/core';

export const at = (x: number, y: number): Vec => ({ x, y });
export const ball = (x: number, y: number, radius: number): Ball => ({ center: at(x, y), radius });
export const circle = (x: number, y: number, radius: number): Shape => ({
  kind: 'circle',
  ...ball(x, y, radius),
});
export const arc = (
  x: number,
  y: number,
  radius: number,
  startDeg: number,
  endDeg: number,
): ArcShape => ({
  kind: 'arc',
  ...ball(x, y, radius),
  startDeg,
  endDeg,
});
export const segment = (x1: number, y1: number, x2: number, y2: number): Shape => ({
  kind: 'segment',
  start: at(x1, y1),
  end: at(x2, y2),
});

export const polygon = (corners: Vec[]): Shape[] =>
  corners.map((start, i) => ({
    kind: 'segment',
    start,
    end: corners[(i + 1) % corners.length] ?? start,
  }));

export const box = (width: number, height: number): Shape[] =>
  polygon([at(0, 0), at(width, 0), at(width, height), at(0, height)]);

export const stadium = (halfStraight: number, radius: number): Shape[] => [
  segment(-halfStraight, -radius, halfStraight, -radius),
  arc(halfStraight, 0, radius, 270, 90),
  segment(halfStraight, radius, -halfStraight, radius),
  arc(-halfStraight, 0, radius, 90, 270),
];

/** Mirror, turn, scale and then move. */
export function similarity({ deg = 0, factor = 1, mirror = false, shift = at(0, 0) }) {
  const direction = (v: Vec) => vec.rotate(mirror ? at(v.x, -v.y) : v, deg);
  const vector = (v: Vec) => vec.scale(direction(v), factor);
  const point = (p: Vec) => vec.add(vector(p), shift);
  const round = <T extends Ball>(b: T): T => ({
    ...b,
    center: point(b.center),
    radius: b.radius * factor,
  });
  const shape = (s: Shape): Shape => {
    if (s.kind === 'segment') return { ...s, start: point(s.start), end: point(s.end) };
    if (s.kind === 'circle') return round(s);
    const [start, end] = mirror ? [-s.endDeg, -s.startDeg] : [s.startDeg, s.endDeg];
    return { ...round(s), startDeg: start + deg, endDeg: end + deg };
  };
  return { direction, vector, point, ball: round, shape };
}
