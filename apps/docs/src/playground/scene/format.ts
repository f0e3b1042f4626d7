import type { Scene } from '@carom/core';

type Spell = (key: string) => string;

function inline(value: unknown, spell: Spell): string {
  // JSON.stringify would drop the sign.
  if (Object.is(value, -0)) return '-0';
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return `{ ${fields(value, spell, inline).join(', ')} }`;
}

function block(value: unknown, spell: Spell): string {
  if (!Array.isArray(value)) return inline(value, spell);
  const lines = value.map((item) => `    ${inline(item, spell)}`);
  return lines.length === 0 ? '[]' : `[\n${lines.join(',\n')}\n  ]`;
}

function fields(record: object, spell: Spell, write: typeof inline): string[] {
  return Object.entries(record)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${spell(key)}: ${write(value, spell)}`);
}

/** A scene with one item to a line, as JSON or as a JavaScript literal. */
export function formatScene(scene: Scene, syntax: 'json' | 'js' = 'json'): string {
  const { version, title, view, gravity, restitution, balls, obstacles } = scene;
  const ordered = { version, title, view, gravity, restitution, balls, obstacles };
  const spell: Spell = syntax === 'json' ? (key) => `"${key}"` : (key) => key;
  return `{\n  ${fields(ordered, spell, block).join(',\n  ')}\n}`;
}
