// The things of a scene, with the labels and colours that its author gave them.
import type { Scene } from '@carom/core';
import type { Glyph, MarkStyle } from '../drawing/glyph.ts';
import type { Target } from '../sweep/targets.ts';
import { isTone } from '../theme/palette.ts';
import { kindOf } from './shape-kinds.ts';

/** The props of `Obstacle`. */
export interface ObstacleProps extends MarkStyle {
  /** A shape or an outline. It is drawn with its own `label` and `color`, if it has them. */
  readonly shape: Target;
}

/** Whether a scene's colour needs an edge. A tone never does, since it suits the theme. */
export function needsEdge(color: string | undefined): boolean {
  return color !== undefined && !isTone(color);
}

/** The glyphs of something that a scene gave `color`. */
export function edged(glyphs: Glyph[], color: string | undefined): Glyph[] {
  return needsEdge(color) ? glyphs.map((glyph) => ({ ...glyph, edged: true })) : glyphs;
}

export function obstacleGlyphs({ shape, ...style }: ObstacleProps): Glyph[] {
  const kind = kindOf(shape);
  const own = kind.glyphs(shape, { ...style, color: style.color ?? shape.color });
  const glyphs = style.color ? own : edged(own, shape.color);
  if (!shape.label) return glyphs;
  const { term } = style;
  return [
    ...glyphs,
    { kind: 'label', ...kind.namePlace(shape), text: shape.label, math: false, term },
  ];
}

export function noteGlyphs({ notes = [] }: Pick<Scene, 'notes'>): Glyph[] {
  return notes.map(({ at, text, color }) => ({ kind: 'note', at, text, color, fit: true }));
}
