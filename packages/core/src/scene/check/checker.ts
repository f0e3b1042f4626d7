import { CaromError, listChoices, quote, refuse } from '../../input/error.ts';
import { checkPathData } from '../../outlines/path/parse-path.ts';
import type { Field, KindsField, ListField, RecordField, TextField } from '../fields/field.ts';
import { entriesOf, entryOf, fieldInAnyKind, isRecord, join } from '../fields/walk.ts';
import { checkSize, Totals } from '../limits.ts';
import { checkColor } from './color.ts';
import { checkJson } from './json.ts';
import { likelyWord } from './likely-word.ts';
import { checkChoice, checkFlag, checkRange } from './simple.ts';
import { refuseMissing, refuseUnknown, refuseWord } from './words.ts';

/** Gives the value that a string stands for in a field, or else the string. */
export type Tidy = (field: Field, text: string) => unknown;

function checkObject(value: unknown, path: string): asserts value is Record<string, unknown> {
  if (!isRecord(value)) refuse('wrong-type', path, value, 'an object', { type: 'object' });
}

/** Checks a value against its field, and stops at the first fault. Use each for one scene. */
export class Checker {
  private readonly tidy: Tidy | undefined;
  /** What errors call the whole. */
  private readonly name: string;
  private readonly totals = new Totals();
  /** The path of each id so far. */
  private readonly ids = new Map<string, string>();

  constructor(tidy?: Tidy, name = 'scene') {
    this.name = name;
    this.tidy = tidy;
  }

  /** Returns the value itself, or if `tidy` changed a part, a copy of what leads to that part. */
  check(field: Field, given: unknown, path: string): unknown {
    const value = this.tidy && typeof given === 'string' ? this.tidy(field, given) : given;
    this.totals.add('values', 1, path);
    if (field.type === 'record') return this.record(field, value, path);
    if (field.type === 'kinds') return this.record(this.kind(field, value, path), value, path);
    if (field.type === 'list') return this.list(field, value, path);
    if (field.type === 'number') checkRange(field, value, path);
    else if (field.type === 'text') this.text(field, value, path);
    else if (field.type === 'choice') checkChoice(field, value, path);
    else if (field.type === 'flag') checkFlag(field, value, path);
    else checkJson(value, path, this.totals);
    return value;
  }

  private text({ maxLength, format }: TextField, value: unknown, path: string): void {
    if (typeof value !== 'string') refuse('wrong-type', path, value, 'text', { type: 'text' });
    checkSize(value.length, maxLength, path, 'characters');
    this.totals.add('characters', value.length, path);
    if (format === 'color') checkColor(value, path);
    if (format === 'path') checkPathData(value, path);
    if (format === 'id') this.id(value, path);
  }

  private id(id: string, path: string): void {
    if (id === '')
      refuse('out-of-range', path, id, 'one character or more', { type: 'text', min: 1 });
    const usedBy = this.ids.get(id)?.replace(/\.id$/, '');
    this.ids.set(id, path);
    if (usedBy === undefined) return;
    const message = `${path} is ${quote(id)}, which is already the id of ${usedBy}`;
    throw new CaromError('duplicate-key', path, id, message, { usedBy });
  }

  private list({ item, minItems = 0, maxItems }: ListField, value: unknown, path: string): unknown {
    if (!Array.isArray(value)) refuse('wrong-type', path, value, 'a list', { type: 'list' });
    checkSize(value.length, maxItems, path, 'items');
    if (value.length < minItems) {
      const message = `${path} must have ${minItems} items or more, but has ${value.length}`;
      throw new CaromError('out-of-range', path, value, message, { type: 'list', min: minItems });
    }
    let result: unknown[] = value;
    for (let index = 0; index < value.length; index++) {
      const checked = this.check(item, value[index], join(path, index));
      if (checked === value[index]) continue;
      if (result === value) result = [...value];
      result[index] = checked;
    }
    return result;
  }

  private kind(field: KindsField, value: unknown, path: string): RecordField {
    checkObject(value, path);
    const { kind } = value;
    const word = this.tidy && typeof kind === 'string' ? this.tidy(field, kind) : kind;
    const record = entryOf(field.kinds, word);
    if (record) return record;
    if (kind === undefined) {
      const misspelt = Object.keys(value).find(
        (key) => !fieldInAnyKind(field, key) && likelyWord(key, ['kind']),
      );
      if (misspelt) refuseUnknown(path, misspelt, value[misspelt], ['kind']);
      refuseMissing(join(path, 'kind'));
    }
    const oneOf = Object.keys(field.kinds);
    return refuseWord('unknown-kind', join(path, 'kind'), kind, listChoices(oneOf), { oneOf });
  }

  /** A key whose value is `undefined` counts as absent. */
  private record(record: RecordField, value: unknown, path: string): unknown {
    checkObject(value, path);
    // A DOMPoint or a DOMRect inherits its numbers. What else such a class holds is its own affair.
    const isForeign = record.format !== undefined && 'x' in value && !Object.hasOwn(value, 'x');
    // Unknown keys come first: a misspelt key is the cause of the missing one.
    for (const key of isForeign ? [] : Object.keys(value)) {
      if (Object.hasOwn(record.fields, key) || value[key] === undefined) continue;
      refuseUnknown(path, key, value[key], Object.keys(record.fields), this.name);
    }
    let copy: Record<string, unknown> | undefined;
    for (const [key, field] of entriesOf(record)) {
      const given = value[key];
      if (given === undefined) {
        if (field.tag === undefined) refuseMissing(join(path, key));
        continue;
      }
      const checked = this.check(field, given, join(path, key));
      if (this.tidy && (checked !== given || !Object.hasOwn(value, key))) {
        (copy ??= isForeign ? {} : { ...value })[key] = checked;
      } else if (copy) copy[key] = checked;
    }
    const result = copy ?? value;
    if (record.format === 'direction' && result.x === 0 && result.y === 0) {
      const message = `${path} must be a direction, but is (0, 0)`;
      throw new CaromError('out-of-range', path, value, message, { type: 'direction' });
    }
    return result;
  }
}
