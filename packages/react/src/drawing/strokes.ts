import { vec, type Vec } from '@carom/core';
import type { Color } from '../theme/palette.ts';
import type { Glyph } from './glyph.ts';
import { circle, cropped, line, type Path } from './path.ts';
import { angleSign, arrowhead, DIRECTION_LENGTH, hatching, pointSign } from './signs.ts';
import { finitePixels, flipped, type View } from './view.ts';

/** What a painter draws: paths in pixels, and their paint. */
export interface Stroke {
  readonly paths: readonly Path[];
  readonly color: Color;
  readonly width: number;
  readonly dash: readonly number[];
  readonly fillOpacity: number;
  readonly opacity: number;
}

const DASHES = { solid: [], dashed: [5, 4.5], dotted: [0.5, 4] };
// A browser cuts every dash of a circle, seen or not.
const LARGEST_DASHED_RADIUS = 20_000;
const CROP_MARGIN = 1000;

function straight(from: Vec, to: Vec, view: View): Path[] {
  const ends = cropped(from, to, view, CROP_MARGIN);
  return ends ? [line(...ends)] : [];
}

function arrow(from: Vec, to: Vec, paint: Stroke, view: View): Stroke[] {
  if (vec.distance(from, to) < 0.5) return [];
  const { head, neck } = arrowhead(from, to, paint.width);
  return [
    { ...paint, paths: straight(from, neck, view) },
    { ...paint, paths: [head], width: 0, fillOpacity: 1 },
  ];
}

function band(from: Vec, to: Vec, radius: number): Path {
  const deg = vec.toDeg(vec.sub(to, from));
  const caps = [
    { center: from, radius, deg: deg + 90, turn: 180 },
    { center: to, radius, deg: deg - 90, turn: 180 },
  ];
  return { pieces: caps, closed: true };
}

/** A glyph as it lies on this view. Labels have none: they are laid out together. */
export function strokesOf(glyph: Glyph, view: View): Stroke[] {
  const radius = 'radius' in glyph ? finitePixels(glyph.radius * view.scale) : 0;
  const paint: Stroke = {
    paths: [],
    color: glyph.color ?? 'ink',
    width: glyph.strokeWidth ?? 1.5,
    dash: radius > LARGEST_DASHED_RADIUS ? [] : DASHES[glyph.dash ?? 'solid'],
    fillOpacity: glyph.fillOpacity ?? 0,
    opacity: glyph.opacity ?? 1,
  };
  const drawn = (...paths: Path[]): Stroke[] => [{ ...paint, paths }];
  const { toScreen } = view;
  const pointing = (direction: Vec): Vec => vec.unit(flipped(direction, view));

  switch (glyph.kind) {
    case 'circle': {
      const center = toScreen(glyph.center);
      // A ball of radius 0 is still there, and must be seen.
      const disc = drawn(circle(center, Math.max(radius, 0.75)));
      if (!glyph.hatched) return disc;
      const paths = hatching(center, radius, view);
      const opacity = paint.opacity * 0.3;
      return [{ ...paint, paths, width: 1, dash: [], fillOpacity: 0, opacity }, ...disc];
    }
    case 'arc': {
      const sign = view.yUp ? -1 : 1;
      const [deg, turn] = [sign * (glyph.startDeg % 360), sign * glyph.turnDeg];
      return drawn({ pieces: [{ center: toScreen(glyph.center), radius, deg, turn }] });
    }
    case 'line': {
      const points = glyph.points.map(toScreen);
      const [from, to] = points;
      if (!from || !to) return [];
      if (points.length === 2) return drawn(...straight(from, to, view));
      return drawn({ pieces: [{ points }], closed: glyph.closed });
    }
    case 'band':
      return drawn(band(toScreen(glyph.from), toScreen(glyph.to), radius));
    case 'arrow':
      return arrow(toScreen(glyph.from), toScreen(glyph.to), paint, view);
    case 'direction': {
      const at = toScreen(glyph.at);
      return arrow(at, vec.addScaled(at, pointing(glyph.direction), DIRECTION_LENGTH), paint, view);
    }
    case 'point': {
      const paths = pointSign(toScreen(glyph.at), glyph.symbol);
      const halo = { ...paint, paths, color: 'paper', width: paint.width + 2, fillOpacity: 1 };
      return [halo, { ...paint, paths, fillOpacity: glyph.symbol === 'dot' ? 1 : 0 }];
    }
    case 'angle':
      return drawn(angleSign(toScreen(glyph.at), pointing(glyph.from), pointing(glyph.to)));
    case 'label':
      return [];
  }
}

/** The glow under a mark that is lit. */
export function glowOf(strokes: readonly Stroke[]): Stroke[] {
  return strokes
    .filter((stroke) => stroke.color !== 'paper')
    .map((stroke) => ({
      ...stroke,
      width: stroke.width + 8,
      dash: [],
      fillOpacity: 0,
      opacity: 0.3,
    }));
}
