import type { Vec } from '@carom/core';
import { bezier } from '../../packages/core/test/support/curves.ts';
import { distanceTo } from '../../packages/core/test/support/distance.ts';
import type { Random } from '../../packages/core/test/support/random.ts';
import type { Cubic, Track } from '../engines/types.ts';

const CURVES = 200;
const RADIUS = 50;
/** How far each node strays from the circle. Nodes are about 1.6 apart. */
const WOBBLE = 0.6;

/** The fewest points that a greedy search finds for chords within the tolerance of a curve. */
function flatten(cubic: Cubic, tolerance: number): Vec[] {
  const curve = bezier(...cubic);
  const fits = (from: number, to: number): boolean => {
    const chord = { kind: 'segment', start: curve(from), end: curve(to) } as const;
    return [0.25, 0.5, 0.75].every(
      (share) => distanceTo(chord, curve(from + share * (to - from))) <= tolerance,
    );
  };
  const points: Vec[] = [];
  for (let from = 0; from < 1;) {
    let [good, bad] = [fits(from, 1) ? 1 : from, 1];
    while (bad - good > 2e-4) {
      const middle = (good + bad) / 2;
      if (fits(from, middle)) good = middle;
      else bad = middle;
    }
    points.push(curve((from = good)));
  }
  return points;
}

/** A smooth, winding loop of cubic Bézier curves, at the default tolerance of an outline. */
export function randomTrack(random: Random): Track {
  const nodes = Array.from({ length: CURVES }, (_, i) => {
    const [angle, radius] = [(2 * Math.PI * i) / CURVES, RADIUS + random(-WOBBLE, WOBBLE)];
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
  const node = (i: number): Vec => nodes[(i + CURVES) % CURVES] as Vec;
  const handle = (i: number, side: number): Vec => ({
    x: node(i).x + (side * (node(i + 1).x - node(i - 1).x)) / 6,
    y: node(i).y + (side * (node(i + 1).y - node(i - 1).y)) / 6,
  });
  const curves = nodes.map((from, i): Cubic => [
    from,
    handle(i, 1),
    handle(i + 1, -1),
    node(i + 1),
  ]);
  const tolerance = 1e-6 * 2 * RADIUS;
  const points = [node(0), ...curves.flatMap((cubic) => flatten(cubic, tolerance))];
  return { kind: 'track', curves, tolerance, points };
}
