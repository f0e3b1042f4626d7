import type { Rect, Vec } from '@carom/core';
import type { Glyph } from './glyph.ts';
import { pointsAlong } from './path.ts';
import { centerOf, rectAround } from './view.ts';

const EMPTY_VIEW: Rect = { x: 0, y: 0, width: 340, height: 200 };
const ROOM_TO_DRAG = 1.35;

function square({ x, y }: Vec, radius: number): Vec[] {
  return [
    { x: x - radius, y: y - radius },
    { x: x + radius, y: y + radius },
  ];
}

function extremes(glyph: Glyph): readonly Vec[] {
  switch (glyph.kind) {
    // An arc's centre and radius have handles too, so it takes the room of its whole circle.
    case 'arc':
    case 'circle':
      return square(glyph.center, glyph.radius);
    case 'discs':
      return [];
    // An outline's arc may be a sliver of a huge circle, so only the arc itself takes room.
    case 'paths':
      return glyph.paths.flatMap(({ pieces }) => pieces.flatMap((piece) => pointsAlong(piece, 15)));
    case 'band':
      return [...square(glyph.from, glyph.radius), ...square(glyph.to, glyph.radius)];
    case 'line':
      return glyph.points;
    case 'arrow':
      return [glyph.from, glyph.to];
    default:
      return [glyph.at];
  }
}

/** The least rectangle around the glyphs that ask for room. Null if none does. */
export function boundsOf(glyphs: readonly Glyph[]): Rect | null {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of glyphs.filter((glyph) => glyph.fit).flatMap(extremes)) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return left > right ? null : { x: left, y: top, width: right - left, height: bottom - top };
}

/** A view of `bounds` with room around it. */
export function viewAround(bounds: Rect | null): Rect {
  if (!bounds) return EMPTY_VIEW;
  const center = centerOf(bounds);
  const longest = Math.max(bounds.width, bounds.height) || Math.hypot(center.x, center.y) || 1;
  const padded = (side: number): number => Math.max(side, longest / 4) * ROOM_TO_DRAG;
  return rectAround(center, padded(bounds.width), padded(bounds.height));
}
