import { OUTLINE_LIMITS } from '../../outlines/limits.ts';
import type {
  ArcShape,
  BoxOutline,
  CircleShape,
  EllipseOutline,
  Outline,
  OutlineOptions,
  PathOutline,
  PolygonOutline,
  SegmentShape,
  Shape,
} from '../../types.ts';
import type { SceneBall } from '../types.ts';
import type { Field, KindsField, RecordField } from './field.ts';
import { ANGLE, NAMED, SPIN, SURFACE, WALL } from './shared.ts';
import {
  type FieldsOf,
  FLAG,
  notNegative,
  number,
  POINT,
  positive,
  record,
  vector,
  ZERO,
} from './values.ts';

// Links hold required keys, kinds and choices by their order here. Add at the end, and never reorder.

const LENGTH = notNegative('length');
const DISC = { center: POINT, radius: LENGTH };

export const BALL: RecordField = record<SceneBall>({
  ...DISC,
  velocity: vector('speed'),
  mass: { ...positive('mass'), tag: 1, default: 1 },
  spinDegPerSec: { ...SPIN, since: 2 },
  angleDeg: ANGLE,
  inertia: { ...positive('none'), tag: 2, since: 2, default: 0.4 },
  turns: { ...FLAG, tag: 3, since: 2, default: true },
  roll: { ...vector('speed'), tag: 4, since: 2, default: ZERO },
  ...NAMED,
  ...SURFACE,
});

function wall<Type extends Shape | Outline>(
  kind: Type['kind'],
  geometry: FieldsOf<Omit<Type, 'kind'>>,
  differences?: Partial<typeof WALL>,
): RecordField {
  const chosen: Field = { type: 'choice', choices: [kind] };
  return {
    type: 'record',
    fields: { kind: chosen, ...geometry, ...NAMED, ...SURFACE, ...WALL, ...differences },
  };
}

export const OBSTACLE: KindsField = {
  type: 'kinds',
  kinds: {
    circle: wall<CircleShape>('circle', DISC),
    arc: wall<ArcShape>('arc', { ...DISC, startDeg: number('angle'), endDeg: number('angle') }),
    segment: wall<SegmentShape>(
      'segment',
      { start: POINT, end: POINT },
      { spinDegPerSec: { ...SPIN, since: 2, defaultSince: 1 } },
    ),
  } satisfies Record<Shape['kind'], RecordField>,
};

const OUTLINE_OPTIONS: FieldsOf<OutlineOptions> = {
  solid: { ...FLAG, tag: 1, default: false },
  tolerance: { ...positive('length'), tag: 2 },
};
const CORNER_RADIUS: Field = { ...LENGTH, tag: 3, default: 0 };

export const OUTLINE: KindsField = {
  type: 'kinds',
  kinds: {
    polygon: wall<PolygonOutline>('polygon', {
      points: { type: 'list', item: POINT, minItems: 2, maxItems: OUTLINE_LIMITS.points },
      open: { ...FLAG, tag: 4, default: false },
      cornerRadius: CORNER_RADIUS,
      ...OUTLINE_OPTIONS,
    }),
    box: wall<BoxOutline>('box', {
      center: POINT,
      width: LENGTH,
      height: LENGTH,
      cornerRadius: CORNER_RADIUS,
      angleDeg: ANGLE,
      ...OUTLINE_OPTIONS,
    }),
    ellipse: wall<EllipseOutline>('ellipse', {
      center: POINT,
      radiusX: LENGTH,
      radiusY: LENGTH,
      angleDeg: ANGLE,
      ...OUTLINE_OPTIONS,
    }),
    path: wall<PathOutline>('path', {
      d: { type: 'text', format: 'path', maxLength: OUTLINE_LIMITS.pathLength },
      ...OUTLINE_OPTIONS,
    }),
  } satisfies Record<Outline['kind'], RecordField>,
};
