import { CaromError, placed } from '../input/error.ts';
import { checkScene } from './check/check-scene.ts';
import { locate, readText } from './text/read-text.ts';
import { tidyScene } from './tidy.ts';
import type { Scene } from './types.ts';

function fromObject(value: unknown): Scene {
  const scene = tidyScene(value);
  checkScene(scene);
  return scene;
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
 * changes its input. An object that is already a scene is returned itself.
 *
 * @throws CaromError naming the field at fault, and for text its line and column.
 */
export function parseScene(input: unknown): Scene {
  return typeof input === 'string' ? fromText(input) : fromObject(input);
}
