import { arcGeometry, outlineGeometry, vec } from '@carom/core';
import type { Outline, OutlineGeometry, OutlinePiece } from '@carom/core';
import { styled, type Glyph, type GlyphOf, type MarkStyle } from '../drawing/glyph.ts';
import type { Path, Piece } from '../drawing/path.ts';
import { centerOf } from '../drawing/view.ts';
import { WALL, type NamePlace } from './shapes.ts';

const SOLID: MarkStyle = { color: 'obstacle', strokeWidth: 2, fillOpacity: 0.2 };
// More joints than this would merge into a thicker line.
const MOST_JOINTS = 400;

const known = /* @__PURE__ */ new WeakMap<OutlineGeometry, Path[]>();

function pieceOf({ shape, sense, from, to }: OutlinePiece): Piece {
  if (shape.kind === 'segment') return { points: [from, to] };
  const { center, radius, startDeg, endDeg } = shape;
  const { spanDeg } = arcGeometry(shape);
  return { center, radius, deg: sense > 0 ? startDeg : endDeg, turn: sense * spanDeg };
}

/** One path for each run of pieces that are joined. */
function pathsOf(geometry: OutlineGeometry): Path[] {
  const paths: { pieces: Piece[]; closed: boolean }[] = [];
  geometry.pieces.forEach((piece, part) => {
    if (piece.previous?.part !== part - 1) paths.push({ pieces: [], closed: piece.isClosed });
    paths.at(-1)?.pieces.push(pieceOf(piece));
  });
  known.set(geometry, paths);
  return paths;
}

/** An outline as one mark. The loops of a solid one are filled. */
export function outlineGlyphs(outline: Outline, style: MarkStyle): Glyph[] {
  const geometry = outlineGeometry(outline);
  const all = known.get(geometry) ?? pathsOf(geometry);
  const look = { ...styled(style, outline.solid ? SOLID : WALL), fit: true };
  const glyphs: GlyphOf<'paths'>[] = [
    { kind: 'paths', paths: all.filter(({ closed }) => closed), ...look },
    { kind: 'paths', paths: all.filter(({ closed }) => !closed), ...look, fillOpacity: 0 },
  ];
  return glyphs.filter(({ paths }) => paths.length > 0);
}

/** In the middle of a solid outline, and else half way along its pieces. */
export function outlineNamePlace(outline: Outline): NamePlace {
  const { bounds, pieces } = outlineGeometry(outline);
  const middle = centerOf(bounds);
  const at = pieces[Math.floor(pieces.length / 2)]?.from;
  return outline.solid || !at ? { at: middle, over: true } : { at, toward: vec.sub(at, middle) };
}

/** The pieces that stand for an outline: every other one in a second colour, and their joints. */
export function pieceGlyphs(outline: Outline): Glyph[] {
  const { pieces } = outlineGeometry(outline);
  const paths = pieces
    .filter(({ part }) => part % 2 === 1)
    .map((piece) => ({ pieces: [pieceOf(piece)] }));
  const joints = pieces.length > MOST_JOINTS ? [] : pieces.filter(({ next }) => next);
  const discs = joints.flatMap(({ to }) => [to.x, to.y, 0]);
  return [
    { kind: 'paths', paths, ...WALL, color: 'gold' },
    { kind: 'discs', discs, least: joints.length > 40 ? 1 : 2.25, strokeWidth: 0, fillOpacity: 1 },
  ];
}
