import { SCENE_LIMITS } from '../limits.ts';
import type { Named, Surface, Wall } from '../types.ts';
import type { NumberField } from './field.ts';
import {
  COLOR,
  type FieldsOf,
  FLAG,
  NAME,
  notNegative,
  number,
  POINT,
  positive,
  vector,
  ZERO,
} from './values.ts';

// Keys that several records share. Their tags run from 20 up, and a record's own from 1 to 19.

export const NAMED: FieldsOf<Named> = {
  id: { ...NAME, format: 'id', tag: 20, since: 2 },
  label: { ...NAME, tag: 21, since: 2, physical: false },
  color: { ...COLOR, tag: 22, since: 2, physical: false },
  data: { type: 'json', tag: 23, since: 2, physical: false },
  group: { ...NAME, tag: 24, since: 2 },
  ignores: {
    type: 'list',
    item: NAME,
    maxItems: SCENE_LIMITS.ignores,
    tag: 25,
    since: 2,
    default: [],
  },
};

export const RESTITUTION: NumberField = { ...notNegative('none'), max: 1, tag: 26 };
export const FRICTION: NumberField = { ...notNegative('none'), tag: 27, since: 2 };
export const ROLLING_FRICTION: NumberField = { ...notNegative('none'), tag: 28, since: 2 };

export const SURFACE: FieldsOf<Surface> = {
  restitution: { ...RESTITUTION, since: 2, fallback: 'restitution' },
  friction: { ...FRICTION, fallback: 'friction' },
  rollingFriction: { ...ROLLING_FRICTION, fallback: 'rollingFriction' },
};

export const SPIN: NumberField = { ...number('angularSpeed'), tag: 29, default: 0 };
export const ANGLE: NumberField = { ...number('angle'), tag: 30, since: 2, default: 0 };

export const WALL: FieldsOf<Wall> = {
  velocity: { ...vector('speed'), tag: 31, since: 2, default: ZERO },
  spinDegPerSec: SPIN,
  pivot: { ...POINT, tag: 32, since: 2 },
  reverseEvery: { ...positive('time'), tag: 33, since: 2 },
  reverseIn: { ...positive('time'), tag: 37, since: 2 },
  kick: { ...notNegative('speed'), tag: 34, since: 2, default: 0 },
  oneWay: { ...vector('none'), format: 'direction', tag: 35, since: 2 },
  sensor: {
    ...FLAG,
    or: { type: 'choice', choices: ['absorb'] },
    tag: 36,
    since: 2,
    default: false,
  },
};
