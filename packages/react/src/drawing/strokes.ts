import { vec, type Vec } from '@carom/core';
import type { Color } from '../theme/palette.ts';
import type { Glyph, GlyphOf } from './glyph.ts';
import { circle, cropped, line, pointsAlong, type Path, type Piece } from './path.ts';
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
  /** Its paths may be painted one by one, which a canvas does much faster for a crowd. */
  readonly separate?: boolean;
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

function onScreen(piece: Piece, view: View): Piece {
  if ('points' in piece) return { points: piece.points.map(view.toScreen) };
  // A canvas has single precision, which cannot place a sliver of a huge circle.
  if (piece.radius * view.scale > LARGEST_DASHED_RADIUS && Math.abs(piece.turn) < 1) {
    return { points: pointsAlong(piece, 0.05).map(view.toScreen) };
  }
  const sign = view.yUp ? -1 : 1;
  return {
    center: view.toScreen(piece.center),
    radius: finitePixels(piece.radius * view.scale),
    deg: sign * (piece.deg % 360),
    turn: sign * piece.turn,
  };
}

function discsInView({ discs, least }: GlyphOf<'discs'>, view: View): Path[] {
  const paths: Path[] = [];
  for (let at = 0; at < discs.length; at += 3) {
    const center = view.toScreen({ x: discs[at] ?? 0, y: discs[at + 1] ?? 0 });
    const radius = Math.max(finitePixels((discs[at + 2] ?? 0) * view.scale), least);
    const outside = Math.max(-center.x, -center.y, center.x - view.width, center.y - view.height);
    if (outside <= radius) paths.push(circle(center, radius));
  }
  return paths;
}

function ownStrokes(glyph: Glyph, view: View): Stroke[] {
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
    case 'discs':
      return [{ ...paint, paths: discsInView(glyph, view), separate: true }];
    case 'paths': {
      const paths = glyph.paths.map(({ pieces, closed }) => ({
        pieces: pieces.map((piece) => onScreen(piece, view)),
        closed,
      }));
      return [{ ...paint, paths }];
    }
    case 'arc': {
      const { center, startDeg: deg, turnDeg: turn } = glyph;
      return drawn({ pieces: [onScreen({ center, radius: glyph.radius, deg, turn }, view)] });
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
    case 'tag':
    case 'note':
      return [];
  }
}

/** A glyph as it lies on this view. Words have no strokes: they are laid out together. */
export function strokesOf(glyph: Glyph, view: View): Stroke[] {
  const strokes = ownStrokes(glyph, view);
  const top = glyph.edged && strokes.at(-1);
  if (!top) return strokes;
  const [width, opacity] = [top.width + 1.5, top.opacity * 0.45];
  return [{ ...top, color: 'muted', width, opacity, fillOpacity: 0 }, ...strokes];
}

/** The glow under a mark that is lit. */
function glowOf(strokes: readonly Stroke[]): Stroke[] {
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

/** The strokes of some glyphs, with a glow under those of the term that is lit. */
export function litStrokes(glyphs: readonly Glyph[], view: View, lit: string | null): Stroke[] {
  return glyphs.flatMap((glyph) => {
    const own = strokesOf(glyph, view);
    return glyph.term === lit ? [...glowOf(own), ...own] : own;
  });
}
