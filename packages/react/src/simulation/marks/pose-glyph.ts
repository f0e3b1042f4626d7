import { vec, type Vec } from '@carom/core';
import type { Glyph } from '../../drawing/glyph.ts';
import type { Piece } from '../../drawing/path.ts';
import { posed, type Pose } from '../walls.ts';

/** A wall's glyph, carried along with the wall. This is far cheaper than fitting its curves again. */
export function poseGlyph(glyph: Glyph, pose: Pose): Glyph {
  const { turnDeg } = pose;
  const move = (point: Vec): Vec => posed(point, pose);
  const movePiece = (piece: Piece): Piece =>
    'points' in piece
      ? { points: piece.points.map(move) }
      : { ...piece, center: move(piece.center), deg: piece.deg + turnDeg };

  if (glyph.kind === 'paths') {
    const paths = glyph.paths.map((path) => ({ ...path, pieces: path.pieces.map(movePiece) }));
    return { ...glyph, paths };
  }
  if (glyph.kind === 'discs') {
    const discs = glyph.discs.flatMap((x, at, all) => {
      if (at % 3 > 0) return [];
      const center = move({ x, y: all[at + 1] ?? 0 });
      return [center.x, center.y, all[at + 2] ?? 0];
    });
    return { ...glyph, discs };
  }
  if (glyph.kind === 'line') return { ...glyph, points: glyph.points.map(move) };
  if (glyph.kind === 'arc')
    return { ...glyph, center: move(glyph.center), startDeg: glyph.startDeg + turnDeg };
  if (glyph.kind === 'circle') return { ...glyph, center: move(glyph.center) };
  if (glyph.kind === 'label' && glyph.toward)
    return { ...glyph, at: move(glyph.at), toward: vec.rotate(glyph.toward, turnDeg) };
  return 'at' in glyph ? { ...glyph, at: move(glyph.at) } : glyph;
}
