// The ruler and the protractor.
import { vec, type Vec } from '@carom/core';
import type { Glyph } from '../../drawing/glyph.ts';
import { line } from '../../drawing/path.ts';
import { roundStep } from '../../drawing/view.ts';
import { sceneBounds } from '../../simulation/bounds.ts';
import { tidy } from '../../words/numbers.ts';
import { isPlaced, type Bench } from '../bench.ts';

export type Instrument = 'ruler' | 'protractor';

/** Where each first lies, in shares of the view's shorter side from its middle. */
const FIRST_PLACES: Record<Instrument, number[]> = {
  ruler: [-0.4, -0.3, 0.4, -0.3],
  protractor: [0, 0.1, 0.3, 0.1, 0.15, 0.35],
};

export function pointsOf(instrument: Instrument, { setup, scene }: Bench): Vec[] {
  const { x, y, width, height } = scene.view ?? sceneBounds(scene);
  const size = Math.min(width, height) || 1;
  const first = FIRST_PLACES[instrument].map((share, index) =>
    tidy((index % 2 ? y + height / 2 : x + width / 2) + share * size, size / 20),
  );
  const given = setup[instrument];
  const numbers = isPlaced(given, first.length) ? given : first;
  return numbers.flatMap((across, index) =>
    index % 2 ? [] : { x: across, y: numbers[index + 1] ?? 0 },
  );
}

const ZERO: Vec = { x: 0, y: 0 };

function degreesBetween([vertex = ZERO, first = ZERO, second = ZERO]: readonly Vec[]): number {
  const [a, b] = [vec.sub(first, vertex), vec.sub(second, vertex)];
  if (vec.length(a) * vec.length(b) === 0) return NaN;
  return (Math.atan2(Math.abs(a.x * b.y - a.y * b.x), vec.dot(a, b)) * 180) / Math.PI;
}

export function readingOf(instrument: Instrument, bench: Bench): string {
  const points = pointsOf(instrument, bench);
  return instrument === 'ruler'
    ? bench.text(vec.distance(points[0] ?? ZERO, points[1] ?? ZERO), 'length')
    : bench.text(Math.round(degreesBetween(points) * 10) / 10, 'angle');
}

export function rulerGlyphs(bench: Bench, scale: number): Glyph[] {
  const [from = ZERO, to = ZERO] = pointsOf('ruler', bench);
  const [length, along] = [vec.distance(from, to), vec.unit(vec.sub(to, from))];
  const side = vec.leftNormal(along);
  const step = roundStep(Math.max(6 / scale, length / 400));
  const ticks = Array.from({ length: Math.floor(length / step + 1e-9) + 1 }, (_, index) => {
    const at = vec.addScaled(from, along, index * step);
    return line(at, vec.addScaled(at, side, (index % 5 ? -4 : -8) / scale));
  });
  const text = readingOf('ruler', bench);
  return [
    { kind: 'paths', paths: [line(from, to), ...ticks], color: 'gold', strokeWidth: 1.25 },
    { kind: 'label', at: vec.lerp(from, to, 0.5), toward: side, text, math: false, color: 'gold' },
  ];
}

export function protractorGlyphs(bench: Bench, scale: number): Glyph[] {
  const points = pointsOf('protractor', bench);
  const [center = ZERO, first = ZERO, second = ZERO] = points;
  const [a, b] = [vec.sub(first, center), vec.sub(second, center)];
  const turnDeg = (degreesBetween(points) || 0) * (a.x * b.y < a.y * b.x ? -1 : 1);
  const startDeg = (Math.atan2(a.y, a.x) * 180) / Math.PI;
  const [radius, toward] = [26 / scale, vec.fromDeg(startDeg + turnDeg / 2, 1)];
  const style = { color: 'teal', strokeWidth: 1.25 };
  const text = readingOf('protractor', bench);
  return [
    { kind: 'line', points: [first, center, second], ...style },
    {
      kind: 'arc',
      center,
      radius,
      startDeg: Math.min(startDeg, startDeg + turnDeg),
      turnDeg: Math.abs(turnDeg),
      ...style,
    },
    {
      kind: 'label',
      at: vec.addScaled(center, toward, radius),
      toward,
      text,
      math: false,
      ...style,
    },
  ];
}
