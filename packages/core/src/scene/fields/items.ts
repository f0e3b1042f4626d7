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
  velocity: { ...vector('speed'), about: 'In units a second. A still figure shows one second.' },
  mass: { ...positive('mass'), tag: 1, default: 1 },
  spinDegPerSec: { ...SPIN, since: 2 },
  angleDeg: ANGLE,
  inertia: {
    ...positive('none'),
    tag: 2,
    since: 2,
    default: 0.4,
    about: 'I / mr²: 0.4 for a sphere, 0.5 for a disc, 1 for a hoop.',
  },
  turns: {
    ...FLAG,
    tag: 3,
    since: 2,
    default: true,
    about: 'If false, it slides as a block does.',
  },
  roll: {
    ...vector('speed'),
    tag: 4,
    since: 2,
    default: ZERO,
    about: 'On a table, the velocity at which its spin alone would carry it.',
  },
  ...NAMED,
  ...SURFACE,
});

function wall<Type extends Shape | Outline>(
  kind: Type['kind'],
  about: string,
  geometry: FieldsOf<Omit<Type, 'kind'>>,
  differences?: Partial<typeof WALL>,
): RecordField {
  const chosen: Field = { type: 'choice', choices: [kind] };
  return {
    type: 'record',
    about,
    fields: { kind: chosen, ...geometry, ...NAMED, ...SURFACE, ...WALL, ...differences },
  };
}

export const OBSTACLE: KindsField = {
  type: 'kinds',
  kinds: {
    circle: wall<CircleShape>('circle', 'A solid disc.', DISC),
    arc: wall<ArcShape>('arc', 'A thin, two-sided part of a circle.', {
      ...DISC,
      startDeg: { ...number('angle'), about: 'It runs from here towards a growing angle.' },
      endDeg: { ...number('angle'), about: 'A difference of 360 or more makes a ring.' },
    }),
    segment: wall<SegmentShape>(
      'segment',
      'A thin, two-sided straight wall.',
      { start: POINT, end: POINT },
      { spinDegPerSec: { ...SPIN, since: 2, defaultSince: 1 } },
    ),
  } satisfies Record<Shape['kind'], RecordField>,
};

const OUTLINE_OPTIONS: FieldsOf<OutlineOptions> = {
  solid: { ...FLAG, tag: 1, default: false, about: 'It is filled, and its inside counts.' },
  tolerance: {
    ...positive('length'),
    tag: 2,
    about: 'How far fitted arcs may stray from a curve.',
  },
};
const CORNER_RADIUS: Field = { ...LENGTH, tag: 3, default: 0 };

export const OUTLINE: KindsField = {
  type: 'kinds',
  kinds: {
    polygon: wall<PolygonOutline>('polygon', 'Straight walls through some points.', {
      points: { type: 'list', item: POINT, minItems: 2, maxItems: OUTLINE_LIMITS.points },
      open: {
        ...FLAG,
        tag: 4,
        default: false,
        about: 'The last point is not joined to the first.',
      },
      cornerRadius: CORNER_RADIUS,
      ...OUTLINE_OPTIONS,
    }),
    box: wall<BoxOutline>('box', 'A rectangle.', {
      center: POINT,
      width: LENGTH,
      height: LENGTH,
      cornerRadius: CORNER_RADIUS,
      angleDeg: ANGLE,
      ...OUTLINE_OPTIONS,
    }),
    ellipse: wall<EllipseOutline>('ellipse', 'An ellipse.', {
      center: POINT,
      radiusX: LENGTH,
      radiusY: LENGTH,
      angleDeg: ANGLE,
      ...OUTLINE_OPTIONS,
    }),
    path: wall<PathOutline>('path', 'Lines and curves.', {
      d: {
        type: 'text',
        format: 'path',
        maxLength: OUTLINE_LIMITS.pathLength,
        about: 'SVG path data.',
      },
      ...OUTLINE_OPTIONS,
    }),
  } satisfies Record<Outline['kind'], RecordField>,
};
