import type { MarkStyle } from '../../drawing/glyph.ts';
import type { Color } from '../../theme/palette.ts';

/** Beyond this many balls, only the first gets an arrow, and only a few get handles. */
export const CROWD = 300;
const FEW: readonly Color[] = ['start', 'end', 'purple', 'gold', 'ink'];
/** Under this radius in pixels a ball is a solid dot, since an outline would fill it anyway. */
const DOT = 5;

/** The author's colours in turn. Or else one each for a few balls, and among many the first stands out. */
export function ballColor(index: number, count: number, colors?: readonly Color[]): Color {
  const list = colors?.length ? colors : count <= FEW.length ? FEW : null;
  return list?.[index % list.length] ?? (index === 0 ? 'start' : 'end');
}

/** The radius to draw, in pixels: no ball is too small to see. */
export function shownRadius(pixels: number, count: number): number {
  return Math.max(pixels, count > CROWD ? 0.75 : count > 30 ? 1.5 : 3);
}

export type Look = Required<Pick<MarkStyle, 'strokeWidth' | 'fillOpacity'>>;
const LOOKS: Record<'dot' | 'disc' | 'escaped', Look> = {
  dot: { strokeWidth: 0, fillOpacity: 1 },
  disc: { strokeWidth: 1.75, fillOpacity: 0.22 },
  escaped: { strokeWidth: 1.25, fillOpacity: 0 },
};

/** A ball that has escaped is hollow. */
export function ballLook(pixels: number, escaped: boolean): Look {
  return LOOKS[escaped ? 'escaped' : pixels < DOT ? 'dot' : 'disc'];
}
