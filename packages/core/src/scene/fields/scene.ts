import type { Rect } from '../../types.ts';
import { SCENE_LIMITS } from '../limits.ts';
import type { Scene, SceneNote, SceneTable, SceneUnits } from '../types.ts';
import type { RecordField } from './field.ts';
import { BALL, OBSTACLE, OUTLINE } from './items.ts';
import { FRICTION, RESTITUTION, ROLLING_FRICTION } from './shared.ts';
import {
  COLOR,
  FLAG,
  NAME,
  notNegative,
  number,
  POINT,
  positive,
  PROSE,
  record,
  vector,
  ZERO,
} from './values.ts';

/** The newest version of the format that this release reads. */
export const SCENE_VERSION = 2;

const VIEW = record<Rect>({
  x: number('length'),
  y: number('length'),
  width: positive('length'),
  height: positive('length'),
});
const NOTE = record<SceneNote>({ at: POINT, text: PROSE, color: { ...COLOR, tag: 1 } });
const UNITS = record<SceneUnits>({ length: { ...NAME, tag: 1 }, mass: { ...NAME, tag: 2 } });

const SLOWING = notNegative('acceleration');
const TABLE = record<SceneTable>({
  sliding: SLOWING,
  rolling: { ...SLOWING, tag: 1 },
  spinning: { ...SLOWING, tag: 2, fallback: 'table.rolling' },
});

/** Every field of a scene, with its type, range and default. Whatever reads, writes, copies or compares scenes follows it. */
export const SCENE_FIELDS: RecordField = record<Scene>({
  version: { type: 'choice', choices: [1, SCENE_VERSION], physical: false },
  title: { ...PROSE, tag: 1, physical: false },
  view: { ...VIEW, format: 'rect', tag: 2, physical: false },
  balls: { type: 'list', item: BALL, maxItems: SCENE_LIMITS.balls },
  obstacles: { type: 'list', item: OBSTACLE, maxItems: SCENE_LIMITS.obstacles },
  outlines: {
    type: 'list',
    item: OUTLINE,
    maxItems: SCENE_LIMITS.outlines,
    tag: 3,
    since: 2,
    default: [],
  },
  gravity: { ...vector('acceleration'), tag: 4, default: ZERO },
  restitution: { ...RESTITUTION, default: 1 },
  friction: { ...FRICTION, default: 0 },
  rollingFriction: { ...ROLLING_FRICTION, default: 0 },
  table: { ...TABLE, tag: 5, since: 2 },
  notes: {
    type: 'list',
    item: NOTE,
    maxItems: SCENE_LIMITS.notes,
    tag: 6,
    since: 2,
    physical: false,
    default: [],
  },
  units: { ...UNITS, tag: 7, since: 2, physical: false },
  yUp: { ...FLAG, tag: 8, since: 2, physical: false, default: false },
  grid: { ...FLAG, or: positive('length'), tag: 9, since: 2, physical: false, default: false },
  axes: { ...FLAG, tag: 10, since: 2, physical: false, default: false },
});
