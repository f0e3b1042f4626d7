import { CaromError, quote, refuse } from '../input/error.ts';
import { checkedScene } from './check/check-scene.ts';
import { refuseUnknown } from './check/words.ts';
import type { Field } from './fields/field.ts';
import { SCENE_FIELDS } from './fields/scene.ts';
import { entryOf, isRecord, join, recordOf } from './fields/walk.ts';
import type { Scene } from './types.ts';
import { leastVersion } from './version.ts';

/** One step along a path. Its value is the default if the scene has none. */
interface Step {
  readonly key: string | number;
  readonly field: Field;
  readonly value: unknown;
}

function stepInto({ field, value }: Step, word: string, path: string): Step {
  if (field.type === 'list' && Array.isArray(value)) {
    const key = /^\d+$/.test(word)
      ? Number(word)
      : value.findIndex((item) => isRecord(item) && item.id === word);
    if (key >= 0 && key < value.length) return { key, field: field.item, value: value[key] };
    const message = `${path} has no item ${quote(word)}: it has ${value.length}, counted from 0`;
    throw new CaromError('out-of-range', join(path, word), word, message, {
      type: 'whole',
      min: 0,
      max: value.length - 1,
    });
  }
  const fields = recordOf(field, value)?.fields;
  if (!fields)
    throw new CaromError(
      'unknown-key',
      join(path, word),
      undefined,
      `${path} has no part ${quote(word)}`,
    );
  const child = entryOf(fields, word) ?? refuseUnknown(path, word, undefined, Object.keys(fields));
  const part = isRecord(value) ? value[word] : undefined;
  return { key: word, field: child, value: part === undefined ? child.default : part };
}

/** The steps from the scene to a field, the last first. */
function stepsTo(scene: Scene, path: string): [Step, ...Step[]] {
  if (typeof path !== 'string') refuse('wrong-type', 'path', path, 'text', { type: 'text' });
  const steps: [Step, ...Step[]] = [{ key: '', field: SCENE_FIELDS, value: scene }];
  let walked = '';
  for (const word of path.split('.')) {
    steps.unshift(stepInto(steps[0], word, walked));
    walked = join(walked, word);
  }
  return steps;
}

/**
 * The table's entry for a path such as `balls.0.velocity.x`. An id may stand for an item's place.
 *
 * @throws CaromError if the scene can have no such field.
 */
export function fieldAt(scene: Scene, path: string): Field {
  return stepsTo(scene, path)[0].field;
}

/** The value at a path, or what stands in for it: its default, or the scene's own. There may be none. */
export function valueAt(scene: Scene, path: string): unknown {
  const [{ field, value }] = stepsTo(scene, path);
  return value === undefined && field.fallback ? valueAt(scene, field.fallback) : value;
}

/** As `valueAt`, for a field that holds a number. @throws CaromError for any other. */
export function numberAt(scene: Scene, path: string): number {
  const value = valueAt(scene, path);
  if (typeof value === 'number') return value;
  return refuse(value === undefined ? 'missing-key' : 'wrong-type', path, value, 'a number', {
    type: 'number',
  });
}

function replaced({ field, value: parent }: Step, key: string | number, value: unknown): unknown {
  if (Array.isArray(parent)) {
    return parent.flatMap((item, index) =>
      index !== key ? [item] : value === undefined ? [] : [value],
    );
  }
  const result: Record<string, unknown> = {};
  for (const name of Object.keys(recordOf(field, parent)?.fields ?? {})) {
    const part = name === key ? value : isRecord(parent) ? parent[name] : undefined;
    if (part !== undefined) result[name] = part;
  }
  return result;
}

/**
 * A new scene with this value at a path, and the least version that suffices. `undefined` removes
 * a key or an item. What does not change is shared with the old scene.
 *
 * @throws CaromError if the result is not a valid scene.
 */
export function withValue(scene: Scene, path: string, value: unknown): Scene {
  const [last, ...parents] = stepsTo(scene, path);
  if (value === undefined && parents[0]?.value === undefined) return scene;
  let { key } = last;
  let part = value;
  for (const parent of parents) {
    part = replaced(parent, key, part);
    key = parent.key;
  }
  const changed = checkedScene(part);
  return { ...changed, version: leastVersion(changed) };
}
