import type { Field } from './fields/field.ts';
import { SCENE_FIELDS } from './fields/scene.ts';
import { eachPresent } from './fields/walk.ts';
import type { Scene } from './types.ts';

function versionOf(field: Field, value: unknown): Scene['version'] {
  let version: Scene['version'] =
    (value === field.default ? field.defaultSince : undefined) ?? field.since ?? 1;
  const meet = (child: Field, part: unknown): void => {
    const needed = versionOf(child, part);
    if (needed > version) version = needed;
  };
  if (field.type === 'list' && Array.isArray(value))
    for (const item of value) meet(field.item, item);
  else eachPresent(field, value, (_key, child, part) => meet(child, part));
  return version;
}

/** The oldest version that has all of a scene's keys. Write it, so that older releases open what they can. */
export function leastVersion(scene: Scene): Scene['version'] {
  return versionOf(SCENE_FIELDS, scene);
}
