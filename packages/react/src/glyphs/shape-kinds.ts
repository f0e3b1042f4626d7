import { arcGeometry, vec } from '@carom/core';
import type { ArcShape, Outline, Shape, Vec } from '@carom/core';
import type { Glyph, MarkStyle } from '../drawing/glyph.ts';
import { outlineGlyphs, outlineNamePlace } from './outline.ts';
import { arcGlyphs, circleGlyphs, segmentGlyphs, type NamePlace } from './shapes.ts';

/** A field of a shape that the reader can drag, and where its handle goes. */
export type Grip =
  | { type: 'point'; field: 'center' | 'start' | 'end'; value: Vec; grabRadius?: number }
  | { type: 'radius'; field: 'radius'; value: number; center: Vec; atDeg: number }
  | { type: 'angle'; field: 'startDeg' | 'endDeg'; value: number; arc: ArcShape };

/** All that the kit needs to know of one kind of shape or outline. */
export interface ShapeKind<Kind> {
  glyphs(shape: Kind, style: MarkStyle): Glyph[];
  namePlace(shape: Kind): NamePlace;
  /** In Tab order. */
  grips(shape: Kind): Grip[];
}

const OUTLINE: ShapeKind<Outline> = {
  glyphs: outlineGlyphs,
  namePlace: outlineNamePlace,
  grips: () => [],
};

const KINDS: { readonly [Kind in Shape | Outline as Kind['kind']]: ShapeKind<Kind> } = {
  circle: {
    glyphs: (shape, style) => circleGlyphs({ ...shape, ...style }),
    namePlace: ({ center }) => ({ at: center }),
    grips: ({ center, radius }) => [
      { type: 'point', field: 'center', value: center, grabRadius: radius },
      { type: 'radius', field: 'radius', value: radius, center, atDeg: 45 },
    ],
  },
  arc: {
    glyphs: (shape, style) => arcGlyphs({ ...shape, ...style }),
    namePlace(arc) {
      const at = arcGeometry(arc).middle;
      return { at, toward: vec.sub(at, arc.center) };
    },
    grips(arc) {
      const { center, radius, startDeg, endDeg } = arc;
      const atDeg = startDeg + arcGeometry(arc).spanDeg * 0.75;
      return [
        { type: 'point', field: 'center', value: center },
        { type: 'radius', field: 'radius', value: radius, center, atDeg },
        { type: 'angle', field: 'startDeg', value: startDeg, arc },
        { type: 'angle', field: 'endDeg', value: endDeg, arc },
      ];
    },
  },
  segment: {
    glyphs: (shape, style) => segmentGlyphs({ ...shape, ...style }),
    namePlace: ({ start, end }) => ({ at: vec.lerp(start, end, 0.5) }),
    grips: ({ start, end }) => [
      { type: 'point', field: 'start', value: start },
      { type: 'point', field: 'end', value: end },
    ],
  },
  polygon: OUTLINE,
  box: OUTLINE,
  ellipse: OUTLINE,
  path: OUTLINE,
};

export function kindOf(shape: Shape | Outline): ShapeKind<Shape | Outline> {
  return KINDS[shape.kind];
}
