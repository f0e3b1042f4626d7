import type { Vec } from '@carom/core';
import type { Color } from '../theme/palette.ts';
import type { Path } from './path.ts';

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
  // A crowd in one glyph: x, y and radius of each disc in turn. `least` is a radius in pixels.
  | { kind: 'discs'; discs: readonly number[]; least: number }
  | { kind: 'paths'; paths: readonly Path[] }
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
      // A narrow picture leaves it out, to make room for the rest.
      minor?: boolean;
    }
  // The name of a round thing: on it if it fits, and else beside it.
  | { kind: 'tag'; at: Vec; radius: number; text: string }
  // An author's words, centred on their place and broken into lines.
  | { kind: 'note'; at: Vec; text: string };

/** One thing to draw: plain data in the scene's coordinates, which either painter can take. */
export type Glyph = Geometry &
  MarkStyle & {
    /** Whether a figure with no `view` makes room for it. */
    fit?: boolean;
    /** Gives it a faint edge, since a scene's own colour may be that of the paper. */
    edged?: boolean;
  };

export type GlyphOf<Kind extends Glyph['kind']> = Extract<Glyph, { kind: Kind }>;

/** The glyphs, with their labels or without. */
export function withLabels(glyphs: Glyph[], labels: boolean): Glyph[] {
  return labels ? glyphs : glyphs.filter(({ kind }) => kind !== 'label');
}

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
