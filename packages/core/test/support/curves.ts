import type { Outline, Vec } from '@carom/core';
import { pick, type Random } from './random.ts';
import { at } from './shapes.ts';

// True curves, by their textbook formulas. Nothing here shares code with the fit.

/** A curve over t from 0 to 1. */
export type TrueCurve = (t: number) => Vec;

export interface Drawn {
  outline: Outline;
  curves: TrueCurve[];
}

const mix = (a: Vec, b: Vec, t: number) => at(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t);

/** De Casteljau's construction, of any degree. */
export function bezier(...points: Vec[]): TrueCurve {
  return (t) => {
    const row = [...points];
    for (let size = row.length - 1; size > 0; size--) {
      for (let i = 0; i < size; i++) row[i] = mix(row[i] as Vec, row[i + 1] as Vec, t);
    }
    return row[0] as Vec;
  };
}

export function ellipseArc(c: Vec, rx: number, ry: number, deg: number, from = 0, turn = 360) {
  const [cos, sin] = [Math.cos((deg * Math.PI) / 180), Math.sin((deg * Math.PI) / 180)];
  return (t: number) => {
    const angle = ((from + turn * t) * Math.PI) / 180;
    const [x, y] = [rx * Math.cos(angle), ry * Math.sin(angle)];
    return at(c.x + x * cos - y * sin, c.y + x * sin + y * cos);
  };
}

const STEPS = 64;

/** A function for the distance to the curves: every near sample is refined by ternary search. */
export function distanceToCurves(curves: TrueCurve[]): (p: Vec) => number {
  const runs = curves.flatMap((curve) =>
    Array.from({ length: STEPS }, (_, i) => {
      const [from, middle, to] = [0, 0.5, 1].map((k) => curve((i + k) / STEPS)) as [Vec, Vec, Vec];
      const reach = [from, to].map((end) => Math.hypot(end.x - middle.x, end.y - middle.y));
      return { curve, start: i / STEPS, middle, reach: 1.5 * Math.max(...reach) };
    }),
  );
  return (p) => {
    const away = (q: Vec) => Math.sqrt((q.x - p.x) ** 2 + (q.y - p.y) ** 2);
    let best = runs.reduce((least, run) => Math.min(least, away(run.middle)), Infinity);
    // A hairpin passes twice within one run, so each is searched in parts.
    const refine = (curve: TrueCurve, low: number, high: number, reach: number) => {
      const middle = curve((low + high) / 2);
      best = Math.min(best, away(middle));
      if (away(middle) - reach > best) return;
      if (high - low > 2e-3) {
        refine(curve, low, (low + high) / 2, reach * 0.6);
        refine(curve, (low + high) / 2, high, reach * 0.6);
        return;
      }
      let [a, b] = [low, high];
      while (b - a > 1e-13) {
        const [left, right] = [a + (b - a) * 0.49, a + (b - a) * 0.51];
        if (away(curve(left)) < away(curve(right))) b = right;
        else a = left;
      }
      best = Math.min(best, away(curve(a)));
    };
    for (const { curve, start, middle, reach } of runs) {
      if (away(middle) - reach <= best) refine(curve, start, start + 1 / STEPS, reach);
    }
    return best;
  };
}

const text = (...points: Vec[]) => points.map(({ x, y }) => `${x} ${y}`).join(' ');

/** On a coarse lattice, cusps, repeated points and straight curves are common. */
function randomPoint(random: Random, isLattice: boolean): Vec {
  const one = () => (isLattice ? 30 * Math.floor(random(-2, 3)) : random(-60, 60));
  return at(one(), one());
}

export function randomPath(random: Random): Drawn {
  const isLattice = random() < 0.4;
  const start = randomPoint(random, isLattice);
  const curves: TrueCurve[] = [];
  let [pen, d] = [start, `M${text(start)}`];
  for (let left = random(0, 3); left > 0; left--) {
    const letter = pick(random, ['L', 'Q', 'C', 'C', 'A']);
    if (letter === 'A') {
      const [rx, deg, from, turn] = [
        random(2, 50),
        random(0, 360),
        random(0, 360),
        random(-350, 350),
      ];
      const ry = random() < 0.3 ? rx : random(2, 50);
      const off = ellipseArc(at(0, 0), rx, ry, deg, from)(0);
      curves.push(ellipseArc(at(pen.x - off.x, pen.y - off.y), rx, ry, deg, from, turn));
      pen = (curves.at(-1) as TrueCurve)(1);
      d += `A${rx} ${ry} ${deg} ${+(Math.abs(turn) > 180)} ${+(turn > 0)} ${text(pen)}`;
    } else {
      const points = Array.from({ length: 'LQC'.indexOf(letter) + 1 }, () =>
        randomPoint(random, isLattice),
      );
      curves.push(bezier(pen, ...points));
      pen = points.at(-1) as Vec;
      d += letter + text(...points);
    }
  }
  if (random() < 0.5) return { outline: { kind: 'path', d }, curves };
  return { outline: { kind: 'path', d: `${d}Z` }, curves: [...curves, bezier(pen, start)] };
}

/** An outline of any kind, within about 100 of the origin, with its true curves. */
export function randomOutline(random: Random): Drawn {
  const kind = pick(random, ['path', 'path', 'polygon', 'box', 'ellipse']);
  const [center, angleDeg] = [randomPoint(random, false), pick(random, [0, random(-360, 360)])];
  const [x, y] = [random(1, 60), random(1, 60)];
  if (kind === 'path') return randomPath(random);
  if (kind === 'ellipse') {
    const outline: Outline = { kind, center, radiusX: x, radiusY: y, angleDeg };
    return { outline, curves: [ellipseArc(center, x, y, angleDeg)] };
  }
  if (kind === 'box') {
    const r = pick(random, [0, random(0, Math.min(x, y)), Math.min(x, y)]);
    const corners = [0, 90, 180, 270].map((from, i) => {
      const reach = [(x - r) * Math.SQRT2, (y - r) * Math.SQRT2] as const;
      return ellipseArc(
        ellipseArc(center, ...reach, angleDeg, 45)(i / 4),
        r,
        r,
        angleDeg,
        from,
        90,
      );
    });
    const sides = corners.map((arc, i) => bezier(arc(1), (corners[(i + 1) % 4] as TrueCurve)(0)));
    const size = { width: 2 * x, height: 2 * y };
    const outline: Outline = { kind, center, ...size, cornerRadius: r, angleDeg };
    return { outline, curves: r > 0 ? [...corners, ...sides] : sides };
  }
  const [isLattice, open] = [random() < 0.5, random() < 0.3];
  const points = Array.from({ length: random(2, 9) }, () => randomPoint(random, isLattice));
  const edges = points.map((from, i) => bezier(from, points[(i + 1) % points.length] as Vec));
  return { outline: { kind: 'polygon', points, open }, curves: open ? edges.slice(0, -1) : edges };
}
