import { SCENE_FIELDS, type Scene } from '@carom/core';

type Style = 'json' | 'narrow json' | 'js';

/** How deep records and lists are spread over lines. An item of a scene is at depth 2. */
const SPREAD: Record<Style, number> = { json: 1, js: 1, 'narrow json': 2 };

function nameOf(key: string, style: Style): string {
  return style === 'js' && /^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key);
}

function write(value: unknown, style: Style, depth: number): string {
  // JSON.stringify would drop the sign.
  if (Object.is(value, -0)) return '-0';
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const parts = Object.entries(value)
    .filter(([, part]) => part !== undefined)
    .map(
      ([key, part]) => (isList ? '' : `${nameOf(key, style)}: `) + write(part, style, depth + 1),
    );
  if (parts.length === 0) return isList ? '[]' : '{}';
  const isShort = 'x' in value && (parts.length === 2 || style !== 'narrow json');
  if (isShort || depth > SPREAD[style])
    return isList ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
  const line = `\n${'  '.repeat(depth)}`;
  const body = `${line}  ${parts.join(`,${line}  `)}${line}`;
  return isList ? `[${body}]` : `{${body}}`;
}

/** A scene as JSON or a JavaScript literal, with an item to a line, or a field if it is narrow. */
export function formatScene(scene: Scene, style: Style = 'json'): string {
  // The long lists come last, so that the scene's own fields are seen at once.
  const keys = Object.entries(SCENE_FIELDS.fields)
    .sort(([, a], [, b]) => Number(a.type === 'list') - Number(b.type === 'list'))
    .map(([key]) => key);
  return write(Object.fromEntries(keys.map((key) => [key, Reflect.get(scene, key)])), style, 0);
}
