import { checkNesting } from '../../check/json.ts';
import type { Field, RecordField } from '../../fields/field.ts';
import { entriesOf, join, setKey } from '../../fields/walk.ts';
import { checkSize, SCENE_LIMITS, Totals } from '../../limits.ts';
import type { ByteReader } from '../bytes.ts';
import { CONSTANTS, FLAGS, LIST, NUMBER, OBJECT, OTHER, STRING } from './layout.ts';

/** Reads what `writeField` wrote, not yet checked. It stops at a limit before it makes what is past it. */
export class FieldReader {
  private readonly from: ByteReader;
  private readonly totals = new Totals();

  constructor(from: ByteReader) {
    this.from = from;
  }

  read(field: Field, path: string): unknown {
    const { from } = this;
    this.totals.add('values', 1, path);
    switch (field.type) {
      case 'number':
        return from.number();
      case 'text':
        return this.text(field.maxLength, path);
      case 'choice':
        return field.choices[from.count()] ?? from.fail();
      case 'flag':
        return FLAGS[from.count(OTHER)] ?? this.read(field.or ?? from.fail(), path);
      case 'record':
        return this.record(field, path);
      case 'kinds':
        return this.record(Object.values(field.kinds)[from.count()] ?? from.fail(), path);
      case 'list':
        return this.list(field.maxItems, path, (index) => this.read(field.item, join(path, index)));
      case 'json':
        return this.json(path, 1);
    }
  }

  private text(most: number, path: string): string {
    const length = this.from.count();
    checkSize(length, most, path, 'characters');
    this.totals.add('characters', length, path);
    return this.from.characters(length);
  }

  private list(most: number, path: string, readItem: (index: number) => unknown): unknown[] {
    const length = this.from.count();
    checkSize(length, most, path, 'items');
    // Items are added as they are read, since lists in lists could each claim a million.
    const list: unknown[] = [];
    while (list.length < length) list.push(readItem(list.length));
    return list.slice();
  }

  private record(record: RecordField, path: string): unknown {
    const { from } = this;
    const entries = entriesOf(record);
    const value: Record<string, unknown> = {};
    for (const [key, field] of entries) {
      if (field.tag === undefined) value[key] = this.read(field, join(path, key));
    }
    if (record.format) return value;
    for (let tag = from.count(); tag !== 0; tag = from.count()) {
      const [key, field] = entries.find(([, entry]) => entry.tag === tag) ?? from.fail();
      if (key in value) from.fail();
      value[key] = this.read(field, join(path, key));
    }
    return value;
  }

  private json(path: string, depth: number): unknown {
    const { from } = this;
    this.totals.add('dataValues', 1, path);
    const code = from.count(OBJECT);
    if (code < NUMBER) return CONSTANTS[code];
    if (code === NUMBER) return from.number();
    if (code === STRING) return this.text(SCENE_LIMITS.characters, path);
    checkNesting(depth, path);
    if (code === LIST)
      return this.list(SCENE_LIMITS.dataValues, path, () => this.json(path, depth + 1));
    const object = {};
    for (let left = from.count(); left > 0; left--) {
      setKey(object, this.text(SCENE_LIMITS.characters, path), this.json(path, depth + 1));
    }
    return object;
  }
}
