import type { Json } from '../types.ts';

/** What a number measures. Angles are in degrees, and time is in seconds. Later releases may add more. */
export type Dimension =
  'none' | 'length' | 'mass' | 'time' | 'speed' | 'acceleration' | 'angle' | 'angularSpeed';

/** What the table says of a field of any type. */
export interface FieldFacts {
  /** Present if the key may be left out: its number in links, which never changes. */
  readonly tag?: number;
  /** What leaving it out stands for. */
  readonly default?: Json;
  /** The path, from the scene, of the field whose value stands in when this one is left out. */
  readonly fallback?: string;
  /** False if changing it, or anything in it, leaves the run as it was. */
  readonly physical?: false;
  /** The version of the format that brought it, if not 1. */
  readonly since?: 2;
  /** The version that first read it, though only at its `default`. */
  readonly defaultSince?: 1;
}

/** A finite number. */
export interface NumberField extends FieldFacts {
  readonly type: 'number';
  readonly dimension: Dimension;
  readonly min?: number;
  readonly above?: number;
  readonly max?: number;
}

/** A string. An `id` is unique and not empty, a `color` is CSS, and a `path` is SVG path data. */
export interface TextField extends FieldFacts {
  readonly type: 'text';
  readonly maxLength: number;
  readonly format?: 'id' | 'color' | 'path';
}

/** One of a few values. */
export interface ChoiceField extends FieldFacts {
  readonly type: 'choice';
  readonly choices: readonly (string | number)[];
}

/** True or false, or else a value of the field `or`. */
export interface FlagField extends FieldFacts {
  readonly type: 'flag';
  readonly or?: NumberField | ChoiceField;
}

/** An object with these keys and no others. A `direction` is a vector other than zero. */
export interface RecordField extends FieldFacts {
  readonly type: 'record';
  readonly fields: Readonly<Record<string, Field>>;
  readonly format?: 'vector' | 'direction' | 'rect';
}

/** An object whose `kind` says which record it is. */
export interface KindsField extends FieldFacts {
  readonly type: 'kinds';
  readonly kinds: Readonly<Record<string, RecordField>>;
}

/** A list of values of one field. */
export interface ListField extends FieldFacts {
  readonly type: 'list';
  readonly item: Field;
  readonly minItems?: number;
  readonly maxItems: number;
}

/** Any JSON. */
export interface JsonField extends FieldFacts {
  readonly type: 'json';
}

/** An entry of `SCENE_FIELDS`. Later releases may add types. */
export type Field =
  | NumberField
  | TextField
  | ChoiceField
  | FlagField
  | RecordField
  | KindsField
  | ListField
  | JsonField;

/** A kind of document that is read as a scene is. */
export interface Format {
  /** What errors call it, such as "scene". */
  readonly name: string;
  readonly fields: RecordField;
}
