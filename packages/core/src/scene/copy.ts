import type { Field } from './fields/field.ts';
import { BALL, OBSTACLE, OUTLINE } from './fields/items.ts';
import { SCENE_FIELDS } from './fields/scene.ts';
import { eachPresent, isRecord, setKey } from './fields/walk.ts';
import type { Scene, SceneBall, SceneObstacle, SceneOutline } from './types.ts';

// Copies of valid values, as plain data that the caller's later changes cannot reach. They go by
// the table, since spreading a DOMPoint gives an empty object.

function copyJson(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyJson);
  if (!isRecord(value)) return value;
  const copy = {};
  for (const [key, part] of Object.entries(value)) {
    if (part !== undefined) setKey(copy, key, copyJson(part));
  }
  return copy;
}

function copyValue(field: Field, value: unknown): unknown {
  if (typeof value !== 'object') return value;
  if (field.type === 'json') return copyJson(value);
  if (field.type === 'list' && Array.isArray(value))
    return value.map((item) => copyValue(field.item, item));
  const copy: Record<string, unknown> = {};
  eachPresent(field, value, (key, child, part) => (copy[key] = copyValue(child, part)));
  return copy;
}

export function copyField<Value>(field: Field, value: Value): Value {
  // A copy has the type of what it copies.
  return copyValue(field, value) as Value;
}

export const copyBall = (ball: SceneBall): SceneBall => copyField(BALL, ball);
export const copyObstacle = (obstacle: SceneObstacle): SceneObstacle =>
  copyField(OBSTACLE, obstacle);
export const copyOutline = (outline: SceneOutline): SceneOutline => copyField(OUTLINE, outline);

/** A deep copy of a valid scene, as plain data, with its keys in the order of `SCENE_FIELDS`. */
export function copyScene(scene: Scene): Scene {
  return copyField(SCENE_FIELDS, scene);
}
