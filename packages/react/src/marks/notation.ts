import {
  labelGlyphs,
  pointGlyphs,
  vectorGlyphs,
  directionGlyphs,
  lineGlyphs,
  angleGlyphs,
} from '../glyphs/notation.ts';
import type {
  AngleProps,
  DirectionProps,
  LabelProps,
  LineProps,
  PointProps,
  VectorProps,
} from '../glyphs/notation.ts';
import { mark, type MarkComponent } from './mark.tsx';

/** Text near a point, kept clear of other labels and inside the frame. */
export const Label: MarkComponent<LabelProps> = /* @__PURE__ */ mark('Label', labelGlyphs);

/** A point. */
export const Point: MarkComponent<PointProps> = /* @__PURE__ */ mark('Point', pointGlyphs);

/** An arrow from one point to another. */
export const Vector: MarkComponent<VectorProps> = /* @__PURE__ */ mark('Vector', vectorGlyphs);

/** An arrow that shows a direction alone, such as a normal. It has one length on screen. */
export const Direction: MarkComponent<DirectionProps> = /* @__PURE__ */ mark(
  'Direction',
  directionGlyphs,
);

/** A thin line through points, or with `closed` a polygon. */
export const Line: MarkComponent<LineProps> = /* @__PURE__ */ mark('Line', lineGlyphs);

/** The smaller angle at `at` between the points `from` and `to`. A right angle gets its square. */
export const Angle: MarkComponent<AngleProps> = /* @__PURE__ */ mark('Angle', angleGlyphs);
