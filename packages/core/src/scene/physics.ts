import type { Field } from './fields/field.ts';
import { SCENE_FIELDS } from './fields/scene.ts';
import { eachPresent, isRecord } from './fields/walk.ts';
import type { Scene } from './types.ts';
import { leastVersion } from './version.ts';

function keyOf(field: Field, value: unknown): string {
  if (typeof value !== 'object')
    return typeof value === 'number' ? `${value}` : JSON.stringify(value);
  if (field.type === 'list' && Array.isArray(value))
    return `[${value.map((item) => keyOf(field.item, item)).join()}]`;
  let key = '{';
  eachPresent(field, value, (_name, child, part) => {
    if (child.physical === false) return;
    const text = keyOf(child, part);
    if (child.default === undefined || text !== keyOf(child, child.default))
      key += `${child.tag ?? ''}:${text},`;
  });
  return `${key}}`;
}

/**
 * Text that is equal for scenes that run alike, whatever their looks, their `data`, the order of
 * their keys and the defaults that they spell out. Compare it, but do not store it.
 */
export function physicsKey(scene: Scene): string {
  return keyOf(SCENE_FIELDS, scene);
}

/** Whether two scenes run alike, so that an edit from one to the other need not restart a run. */
export function samePhysics(a: Scene, b: Scene): boolean {
  return a === b || physicsKey(a) === physicsKey(b);
}

function dress(field: Field, value: unknown, model: unknown): unknown {
  if (field.type === 'list' && Array.isArray(value) && Array.isArray(model)) {
    const byId = new Map(model.map((item) => [isRecord(item) ? item.id : undefined, item]));
    return value.map((item, index) => {
      if (isRecord(item) && item.id !== undefined)
        return dress(field.item, item, byId.get(item.id));
      // Once an item has gone, places no longer tell which is which.
      return value.length === model.length ? dress(field.item, item, model[index]) : item;
    });
  }
  if (!isRecord(value) || !isRecord(model) || (field.type === 'record' && field.format))
    return value;
  const result: Record<string, unknown> = {};
  eachPresent(field, value, (key, child, part) => {
    if (child.physical !== false) result[key] = dress(child, part, model[key]);
  });
  eachPresent(field, model, (key, child, part) => {
    if (child.physical === false) result[key] = part;
  });
  return result;
}

/**
 * A scene with the title, view, labels, colours and all else that is not physical taken from a
 * model. Items are matched by id, or by place while the lists are as long as each other.
 */
export function withAppearance(scene: Scene, model: Scene): Scene {
  // Each field comes whole from one scene or the other.
  const dressed = dress(SCENE_FIELDS, scene, model) as Scene;
  return { ...dressed, version: leastVersion(dressed) };
}
