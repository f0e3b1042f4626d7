import type { Field, RecordField } from '../../fields/field.ts';
import { entriesOf, isRecord, recordOf } from '../../fields/walk.ts';
import type { ByteWriter } from '../bytes.ts';
import { CONSTANTS, FLAGS, LIST, NUMBER, OBJECT, OTHER, STRING } from './layout.ts';

function writeJson(out: ByteWriter, value: unknown): void {
  if (typeof value === 'number') {
    out.count(NUMBER);
    out.number(value);
  } else if (typeof value === 'string') {
    out.count(STRING);
    out.text(value);
  } else if (Array.isArray(value)) {
    out.count(LIST);
    out.count(value.length);
    for (const item of value) writeJson(out, item);
  } else if (isRecord(value)) {
    const entries = Object.entries(value).filter(([, part]) => part !== undefined);
    out.count(OBJECT);
    out.count(entries.length);
    for (const [key, part] of entries) {
      out.text(key);
      writeJson(out, part);
    }
  } else out.count(CONSTANTS.indexOf(value));
}

function writeRecord(out: ByteWriter, record: RecordField, value: Record<string, unknown>): void {
  const entries = entriesOf(record);
  for (const [key, field] of entries)
    if (field.tag === undefined) writeField(out, field, value[key]);
  // Vectors and rectangles will never gain a key, so they need no mark of their end.
  if (record.format) return;
  for (const [key, field] of entries) {
    if (field.tag === undefined || value[key] === undefined) continue;
    out.count(field.tag);
    writeField(out, field, value[key]);
  }
  out.count(0);
}

/** Writes a valid value of a field. */
export function writeField(out: ByteWriter, field: Field, value: unknown): void {
  const record = recordOf(field, value);
  if (record && isRecord(value)) {
    if (field.type === 'kinds') out.count(Object.values(field.kinds).indexOf(record));
    writeRecord(out, record, value);
  } else if (field.type === 'list' && Array.isArray(value)) {
    out.count(value.length);
    for (const item of value) writeField(out, field.item, item);
  } else if (field.type === 'flag') {
    out.count(FLAGS.includes(value) ? FLAGS.indexOf(value) : OTHER);
    if (field.or && !FLAGS.includes(value)) writeField(out, field.or, value);
  } else if (field.type === 'choice')
    out.count(field.choices.findIndex((choice) => choice === value));
  else if (field.type === 'number') out.number(Number(value));
  else if (field.type === 'text') out.text(String(value));
  else writeJson(out, value);
}
