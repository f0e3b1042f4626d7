import { SCENE_LIMITS } from '../limits.ts';
import type { Dimension, Field, FlagField, NumberField, RecordField, TextField } from './field.ts';

// The sorts of value from which the tables are built.

/** An entry for every key of a type, so that a key without one does not compile. */
export type FieldsOf<Type> = { readonly [Key in keyof Type]-?: Field };

export const number = (dimension: Dimension): NumberField => ({ type: 'number', dimension });
export const notNegative = (dimension: Dimension): NumberField => ({
  ...number(dimension),
  min: 0,
});
export const positive = (dimension: Dimension): NumberField => ({ ...number(dimension), above: 0 });

export function record<Type>(fields: FieldsOf<Type>): RecordField {
  return { type: 'record', fields };
}

export function vector(dimension: Dimension): RecordField {
  return { ...record({ x: number(dimension), y: number(dimension) }), format: 'vector' };
}

export const ZERO = { x: 0, y: 0 };
export const POINT: RecordField = vector('length');
export const FLAG: FlagField = { type: 'flag' };
export const NAME: TextField = { type: 'text', maxLength: SCENE_LIMITS.nameLength };
export const PROSE: TextField = { type: 'text', maxLength: SCENE_LIMITS.titleLength };
export const COLOR: TextField = { type: 'text', maxLength: 100, format: 'color' };
