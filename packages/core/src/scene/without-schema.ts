import { isRecord } from './fields/walk.ts';

export function withoutSchema(value: unknown): unknown {
  if (!isRecord(value) || typeof value.$schema !== 'string') return value;
  // `$schema` is a note to the text editor, like a comment, and no part of the document.
  const { $schema: _, ...rest } = value;
  return rest;
}
