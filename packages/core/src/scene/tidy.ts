import { isRecord } from './check/record.ts';
import { SCENE_LIMITS } from './limits.ts';
import { plainWord } from './text/characters.ts';
import { spelledNumber } from './text/number.ts';

// What cannot be tidied is passed on as it is, for the check to name.

const VECTOR_KEYS = ['center', 'velocity', 'start', 'end', 'gravity', 'view'];
const KINDS = ['circle', 'arc', 'segment'];

function tidyNumber(value: unknown): unknown {
  return typeof value === 'string' ? (spelledNumber(value) ?? value) : value;
}

function tidyKind(value: unknown): unknown {
  const word = typeof value === 'string' ? plainWord(value).toLowerCase() : '';
  return KINDS.includes(word) ? word : value;
}

function tidyRecord(value: unknown, tidy: (field: unknown, key: string) => unknown): unknown {
  if (!isRecord(value)) return value;
  let result = value;
  for (const key of Object.keys(value)) {
    const field = tidy(value[key], key);
    if (Object.is(field, value[key])) continue;
    if (result === value) result = { ...value };
    result[key] = field;
  }
  return result;
}

function tidyField(value: unknown, key: string): unknown {
  if (key === 'kind') return tidyKind(value);
  return VECTOR_KEYS.includes(key) ? tidyRecord(value, tidyNumber) : tidyNumber(value);
}

function tidyList(value: unknown, limit: number): unknown {
  if (!Array.isArray(value) || value.length > limit) return value;
  const items = value.map((item) => tidyRecord(item, tidyField));
  return items.some((item, index) => item !== value[index]) ? items : value;
}

function tidySceneField(value: unknown, key: string): unknown {
  if (key === 'balls' || key === 'obstacles') return tidyList(value, SCENE_LIMITS[key]);
  return key === 'title' ? value : tidyField(value, key);
}

/** Reads numbers in quotes and kinds in any case. It copies only the parts that change. */
export function tidyScene(value: unknown): unknown {
  if (!isRecord(value)) return value;
  // `$schema` is a note to the text editor, like a comment, and no part of the scene.
  const { $schema, ...scene } = value;
  return tidyRecord(typeof $schema === 'string' ? scene : value, tidySceneField);
}
