import type { Dimension, Field, SceneUnits } from '@carom/core';
import type { Words } from './words/en.ts';

/** A field's words by its path, as `table.rolling`, or else by its key. */
export function wordsFor(
  table: Readonly<Record<string, string | undefined>>,
  path: string,
): string | undefined {
  return table[path] ?? table[path.slice(path.lastIndexOf('.') + 1)];
}

export function dimensionOf(field: Field): Dimension {
  if (field.type === 'number') return field.dimension;
  const part = field.type === 'record' && field.format ? field.fields.x : undefined;
  return part ? dimensionOf(part) : 'none';
}

/** Its name, with its unit if it has one. Lengths and masses have those that the scene names. */
export function labelOf(
  path: string,
  field: Field,
  words: Words,
  { length, mass }: SceneUnits = {},
): string {
  const { second } = words;
  const units: Record<Dimension, string | undefined> = {
    none: undefined,
    length,
    mass,
    time: second,
    speed: length && `${length}/${second}`,
    acceleration: length && `${length}/${second}²`,
    angle: '°',
    angularSpeed: `°/${second}`,
  };
  const [name = path, unit] = [wordsFor(words.fields, path), units[dimensionOf(field)]];
  return unit ? words.withUnit(name, unit) : name;
}
