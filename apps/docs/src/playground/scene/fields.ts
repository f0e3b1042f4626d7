import { parseScene, type Scene } from '@carom/core';

function child(parent: unknown, key: string): unknown {
  return typeof parent === 'object' && parent !== null ? Reflect.get(parent, key) : undefined;
}

function replaced(parent: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const next = replaced(child(parent, key), rest, value);
  if (Array.isArray(parent)) return parent.map((old, at) => (at === Number(key) ? next : old));
  const entries = Object.entries(Object.assign({}, parent, { [key]: next }));
  return Object.fromEntries(entries.filter(([, field]) => field !== undefined));
}

/** The number at a path such as `balls.0.center.x`, if the scene has one there. */
export function numberAt(scene: Scene, path: string): number | undefined {
  const value = path.split('.').reduce(child, scene);
  return typeof value === 'number' ? value : undefined;
}

/**
 * The scene with one field set, or taken out by `undefined`. A number may be text as typed.
 *
 * @throws CaromError if that makes a bad scene.
 */
export function withField(scene: Scene, path: string, value: unknown): Scene {
  // One part of gravity can be set before the other.
  const base = path.startsWith('gravity.') ? { gravity: { x: 0, y: 0 }, ...scene } : scene;
  return parseScene(replaced(base, path.split('.'), value));
}
