import type { Field, KindsField, RecordField } from './field.ts';

// What every walk over a value and its field needs.

/** Whether a value is an object with keys, and so neither null nor a list. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function join(path: string, key: string | number): string {
  return path === '' ? `${key}` : `${path}.${key}`;
}

/** A table's entry. Keys come from users, and "constructor" is none. */
export function entryOf<Entry>(
  table: Readonly<Record<string, Entry>>,
  key: unknown,
): Entry | undefined {
  return typeof key === 'string' && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Assigning to `__proto__` would replace the prototype, and the key would be lost. */
export function setKey(object: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== '__proto__') object[key] = value;
  else
    Object.defineProperty(object, key, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
}

/** The record that describes a value, if it is an object of the table's. */
export function recordOf(field: Field, value: unknown): RecordField | undefined {
  if (field.type === 'kinds') return isRecord(value) ? entryOf(field.kinds, value.kind) : undefined;
  return field.type === 'record' ? field : undefined;
}

const entryLists = new WeakMap<RecordField, [string, Field][]>();

/** A record's keys and fields, in order. Kept, since a scene may have 250,000 of one record. */
export function entriesOf(record: RecordField): readonly [string, Field][] {
  let entries = entryLists.get(record);
  if (!entries) entryLists.set(record, (entries = Object.entries(record.fields)));
  return entries;
}

/** The field of a key, in whichever kind has it. */
export function fieldInAnyKind({ kinds }: KindsField, key: string): Field | undefined {
  for (const kind in kinds) {
    const field = kinds[kind] && entryOf(kinds[kind].fields, key);
    if (field) return field;
  }
  return undefined;
}

/** Calls `visit` for each field of the table that a valid object has. */
export function eachPresent(
  field: Field,
  value: unknown,
  visit: (key: string, field: Field, value: unknown) => void,
): void {
  const record = recordOf(field, value);
  if (!record || !isRecord(value)) return;
  for (const [key, child] of entriesOf(record)) {
    const part = value[key];
    if (part !== undefined) visit(key, child, part);
  }
}
