import { checkedScene } from './check/check-scene.ts';
import { SCENE_FIELDS } from './fields/scene.ts';
import { parseFormat } from './parse-format.ts';
import { tidy } from './tidy.ts';
import type { Scene } from './types.ts';

/**
 * Reads a scene from an object, or from JSON text as people paste it. It adds no defaults and never
 * changes its input. An object that is already a scene, of plain data, is returned itself.
 *
 * @throws CaromError naming the field at fault, and for text its line and column.
 */
export function parseScene(input: unknown): Scene {
  return parseFormat(input, { name: 'scene', fields: SCENE_FIELDS }, (value) =>
    checkedScene(value, tidy),
  );
}
