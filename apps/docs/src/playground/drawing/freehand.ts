import { vec, type Outline, type PathCommand, type Vec } from '@carom/core';
import { fitCubic } from 'fit-curve';
import { magnitudeOf, rectAround } from '../scene/rects.ts';
import { roundPoint, roundSize, roundTo } from '../scene/rounding.ts';
import { pathThrough } from './pen.ts';

/** In pixels: how far the curve may stray from the stroke, and how near its ends must be to close it. */
const PIXELS = { stray: 2, sample: 4, closing: 14, shortest: 8 };

const pair = ({ x, y }: Vec): [number, number] => [x, y];

/** The stroke at even steps, with the hand's tremor averaged out. */
function steadied(stroke: readonly Vec[], step: number): Vec[] {
  const even = stroke.slice(0, 1);
  for (const point of stroke) {
    for (let last = even.at(-1); last && vec.distance(last, point) >= step; last = even.at(-1))
      even.push(vec.addScaled(last, vec.unit(vec.sub(point, last)), step));
  }
  const average = (points: readonly Vec[]): Vec[] =>
    points.map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      return before && after ? vec.lerp(point, vec.lerp(before, after, 0.5), 0.5) : point;
    });
  return average(average([...even.slice(0, -1), ...stroke.slice(-1)]));
}

/**
 * A stroke as a few Bézier curves that join smoothly, closed if it ends where it began. `pixel` is
 * the length of a screen pixel in the scene. Null for a mere dot.
 */
export function freehandOutline(stroke: readonly Vec[], pixel: number): Outline | null {
  const [start, end] = [stroke[0], stroke.at(-1)];
  const bounds = rectAround(stroke);
  const extent = Math.max(bounds.width, bounds.height) / pixel;
  if (!start || !end || extent < PIXELS.shortest) return null;
  const closed = vec.distance(start, end) / pixel < Math.min(PIXELS.closing, extent / 4);

  // The fit's own thresholds suit pixels.
  const samples = steadied(
    closed ? [...stroke.slice(0, -1), start] : stroke,
    PIXELS.sample * pixel,
  ).map((point) => vec.scale(vec.sub(point, start), 1 / pixel));
  // A loop leaves its start in the direction in which it arrives.
  const inward = (from: number, to: number): [number, number] =>
    pair(vec.unit(vec.sub(samples.at(to) ?? start, samples.at(from) ?? start)));
  const [leaving, arriving] = closed
    ? [inward(-3, 2), inward(2, -3)]
    : [inward(0, 1), inward(-1, -2)];
  const curves = fitCubic(samples.map(pair), leaving, arriving, PIXELS.stray ** 2).map((curve) => {
    const [from = start, out = start, back = start, to = start] = curve.map(([x, y]) =>
      vec.addScaled(start, { x, y }, pixel),
    );
    return { from, to, out: vec.sub(out, from), back: vec.sub(to, back) };
  });

  // Both sides of a joint take one rounded direction, so short numbers leave it exactly smooth.
  const step = roundSize(pixel / 4);
  const along = (a: Vec, b: Vec = a): Vec =>
    roundPoint(vec.unit(vec.add(vec.unit(a), vec.unit(b))), 0.01);
  const reach = (pull: Vec): number => Math.max(roundTo(vec.length(pull), step), step);
  const sides = curves.map(({ from, to, out, back }, index): PathCommand => {
    const before = closed ? curves.at(index - 1) : curves[index - 1];
    const after = curves[closed ? (index + 1) % curves.length : index + 1];
    const [near, far] = [roundPoint(from, step), roundPoint(to, step)];
    return {
      kind: 'cubic',
      control1: vec.addScaled(near, along(out, before?.back), reach(out)),
      control2: vec.addScaled(far, along(back, after?.out), -reach(back)),
      to: far,
    };
  });
  return pathThrough(roundPoint(start, step), sides, closed, magnitudeOf(bounds));
}
