import type { Vec } from '@carom/core';
import type { Color } from '../theme/palette.ts';

/** How a mark looks. Widths are in screen pixels, whatever the zoom. */
export interface MarkStyle {
  /** A tone of the theme, or any CSS colour. */
  readonly color?: Color;
  /** Of the outline, in pixels. 0 draws none. */
  readonly strokeWidth?: number;
  readonly dash?: 'solid' | 'dashed' | 'dotted';
  /** How strongly the inside is tinted, from 0 to 1. */
  readonly fillOpacity?: number;
  readonly opacity?: number;
  /** Marks and formula terms with the same name light up together. */
  readonly term?: string;
}

/** The sign that marks a point. */
export type PointSymbol = 'dot' | 'ring' | 'cross' | 'plus';

type Geometry =
  | { kind: 'circle'; center: Vec; radius: number; hatched?: boolean }
  | { kind: 'arc'; center: Vec; radius: number; startDeg: number; turnDeg: number }
  | { kind: 'line'; points: readonly Vec[]; closed?: boolean }
  | { kind: 'band'; from: Vec; to: Vec; radius: number }
  | { kind: 'arrow'; from: Vec; to: Vec }
  | { kind: 'direction'; at: Vec; direction: Vec }
  | { kind: 'point'; at: Vec; symbol: PointSymbol }
  | { kind: 'angle'; at: Vec; from: Vec; to: Vec }
  // `gap` is in pixels, and moves the anchor along `toward` first.
  // With `over`, it sits on its anchor if there is room, like the height on a contour line.
  | {
      kind: 'label';
      at: Vec;
      text: string;
      math: boolean;
      toward?: Vec;
      gap?: number;
      over?: boolean;
    };

/** One thing to draw: plain data in the scene's coordinates, which either painter can take. */
export type Glyph = Geometry &
  MarkStyle & {
    /** Whether a figure with no `view` makes room for it. */
    fit?: boolean;
  };

export type GlyphOf<Kind extends Glyph['kind']> = Extract<Glyph, { kind: Kind }>;

/** `style` over `defaults`. A prop passed as undefined keeps its default. */
export function styled(style: MarkStyle, defaults: MarkStyle): MarkStyle {
  return {
    color: style.color ?? defaults.color,
    strokeWidth: style.strokeWidth ?? defaults.strokeWidth,
    dash: style.dash ?? defaults.dash,
    fillOpacity: style.fillOpacity ?? defaults.fillOpacity,
    opacity: style.opacity ?? defaults.opacity,
    term: style.term ?? defaults.term,
  };
}
