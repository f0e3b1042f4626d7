import { CaromError, placed } from '../input/error.ts';
import { checkedScene } from './check/check-scene.ts';
import { isRecord } from './fields/walk.ts';
import { locate, readText } from './text/read-text.ts';
import { tidy } from './tidy.ts';
import type { Scene } from './types.ts';

function fromObject(value: unknown): Scene {
  if (!isRecord(value) || typeof value.$schema !== 'string') return checkedScene(value, tidy);
  // `$schema` is a note to the text editor, like a comment, and no part of the scene.
  const { $schema: _, ...scene } = value;
  return checkedScene(scene, tidy);
}

function fromText(text: string): Scene {
  const value = readText(text);
  try {
    return fromObject(value);
  } catch (error) {
    if (!(error instanceof CaromError)) throw error;
    const at = locate(text, error.path);
    throw at ? placed(error, at) : error;
  }
}

/**
 * Reads a scene from an object, or from JSON text as people paste it. It adds no defaults and never
 * changes its input. An object that is already a scene, of plain data, is returned itself.
 *
 * @throws CaromError naming the field at fault, and for text its line and column.
 */
export function parseScene(input: unknown): Scene {
  return typeof input === 'string' ? fromText(input) : fromObject(input);
}
