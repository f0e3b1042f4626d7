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
  id: { ...NAME, format: 'id', tag: 20, since: 2, about: 'Unique in the scene.' },
  label: { ...NAME, tag: 21, since: 2, physical: false, about: 'The name that readers see.' },
  color: { ...COLOR, tag: 22, since: 2, physical: false },
  data: {
    type: 'json',
    tag: 23,
    since: 2,
    physical: false,
    about: 'Your own JSON, kept untouched.',
  },
  group: { ...NAME, tag: 24, since: 2, about: 'A name that others can ignore.' },
  ignores: {
    type: 'list',
    item: NAME,
    maxItems: SCENE_LIMITS.ignores,
    tag: 25,
    since: 2,
    default: [],
    about: 'The groups that it passes through.',
  },
};

export const RESTITUTION: NumberField = {
  ...notNegative('none'),
  max: 1,
  tag: 26,
  about: 'From 0, which slides, to 1, which loses no speed.',
};
export const FRICTION: NumberField = {
  ...notNegative('none'),
  tag: 27,
  since: 2,
  about: 'The coefficient of friction.',
};
export const ROLLING_FRICTION: NumberField = {
  ...notNegative('none'),
  tag: 28,
  since: 2,
  about: 'The share of gravity by which a rolling ball slows.',
};

export const SURFACE: FieldsOf<Surface> = {
  restitution: { ...RESTITUTION, since: 2, fallback: 'restitution' },
  friction: { ...FRICTION, fallback: 'friction' },
  rollingFriction: { ...ROLLING_FRICTION, fallback: 'rollingFriction' },
};

export const SPIN: NumberField = {
  ...number('angularSpeed'),
  tag: 29,
  default: 0,
  about: 'Degrees a second, from +x towards +y if positive.',
};
export const ANGLE: NumberField = {
  ...number('angle'),
  tag: 30,
  since: 2,
  default: 0,
  about: 'How far it is turned, from +x towards +y.',
};

export const WALL: FieldsOf<Wall> = {
  velocity: { ...vector('speed'), tag: 31, since: 2, default: ZERO, about: 'In units a second.' },
  spinDegPerSec: SPIN,
  pivot: { ...POINT, tag: 32, since: 2, about: 'What it spins about. By default its centre.' },
  reverseEvery: {
    ...positive('time'),
    tag: 33,
    since: 2,
    about: 'Seconds between changes of direction.',
  },
  reverseIn: {
    ...positive('time'),
    tag: 37,
    since: 2,
    about: 'Seconds until the first change of direction. By default reverseEvery.',
  },
  kick: {
    ...notNegative('speed'),
    tag: 34,
    since: 2,
    default: 0,
    about: 'Speed added at each impact.',
  },
  oneWay: {
    ...vector('none'),
    format: 'direction',
    tag: 35,
    since: 2,
    about: 'The direction in which balls may pass.',
  },
  sensor: {
    ...FLAG,
    or: { type: 'choice', choices: ['absorb'] },
    tag: 36,
    since: 2,
    default: false,
    about: 'It never blocks. With "absorb" it removes the ball that enters.',
  },
};
