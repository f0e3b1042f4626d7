import {
  SCENE_FIELDS,
  type Field,
  type KindsField,
  type NumberField,
  type RecordField,
  type TextField,
} from '@carom/core';
import { ACTIVITY_LIMITS as LIMITS } from './limits.ts';

/** The newest version of the format that this release reads. */
export const ACTIVITY_VERSION = 1;

/** Every quantity that a question can ask for. */
export const MEASURE_NAMES = [
  'time',
  'x',
  'y',
  'distance',
  'vx',
  'vy',
  'speed',
  'directionDeg',
  'spinDegPerSec',
  'momentum',
  'momentumX',
  'momentumY',
  'impulse',
  'kineticEnergy',
  'totalMomentumX',
  'totalMomentumY',
  'totalKineticEnergy',
  'totalEnergyLost',
] as const;

export const record = (fields: Record<string, Field>): RecordField => ({ type: 'record', fields });
// An activity's links hold its text, so a tag here only marks a key as optional.
export const optional = (field: Field): Field => ({ ...field, tag: 1 });

export const NUMBER: NumberField = { type: 'number', dimension: 'none' };
export const NAME: TextField = { type: 'text', maxLength: LIMITS.nameLength };
export const between = (min: number, max: number): NumberField => ({ ...NUMBER, min, max });
/** Stands for a part that has a check of its own. */
export const ANY: Field = { type: 'json' };

const PROSE: TextField = { type: 'text', maxLength: LIMITS.textLength };
const POSITIVE: NumberField = { ...NUMBER, above: 0 };
const MEASURE: Field = { type: 'choice', choices: MEASURE_NAMES };
const SUBJECT = { ball: optional(ANY), when: optional(ANY) };

export const RANGE = record({ min: NUMBER, max: NUMBER, step: POSITIVE });

export const WHEN = record({
  impact: optional(between(1, LIMITS.impacts)),
  time: optional(between(0, LIMITS.seconds)),
});

const OPTION = record({
  text: PROSE,
  correct: optional({ type: 'flag' }),
  hits: optional(NAME),
  min: optional(NUMBER),
  max: optional(NUMBER),
  hint: optional(PROSE),
});

const ask = (kind: string, fields: Record<string, Field>): RecordField =>
  record({ kind: { type: 'choice', choices: [kind] }, ...fields });

const ASK: KindsField = {
  type: 'kinds',
  kinds: {
    number: ask('number', {
      of: MEASURE,
      ...SUBJECT,
      tolerance: optional({ ...between(0, 1), above: 0 }),
    }),
    place: ask('place', { ...SUBJECT, tolerance: optional(POSITIVE) }),
    choice: ask('choice', {
      ...SUBJECT,
      of: optional(MEASURE),
      options: optional({ type: 'list', item: OPTION, minItems: 2, maxItems: LIMITS.options }),
    }),
    goal: ask('goal', {
      ball: SUBJECT.ball,
      drag: optional({ type: 'choice', choices: ['velocity', 'direction', 'position'] }),
      target: NAME,
      via: optional({ type: 'list', item: NAME, maxItems: LIMITS.impacts }),
      maxBounces: optional(between(0, LIMITS.impacts)),
      seconds: optional({ ...between(0, LIMITS.seconds), above: 0 }),
    }),
  },
};

export const QUESTION = record({
  id: { ...NAME, format: 'id' },
  text: PROSE,
  scene: SCENE_FIELDS,
  vary: optional(ANY),
  points: optional(between(0, LIMITS.points)),
  givens: optional({ type: 'flag' }),
  ask: ASK,
});

export const ACTIVITY = record({
  activity: { type: 'choice', choices: [ACTIVITY_VERSION] },
  title: PROSE,
  questions: { type: 'list', item: QUESTION, minItems: 1, maxItems: LIMITS.questions },
  tries: optional(between(1, LIMITS.tries)),
  passMark: optional(between(0, 100)),
});
