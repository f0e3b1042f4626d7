import { checkedScene } from './check/check-scene.ts';
import { tidy } from './tidy.ts';
import type { Scene } from './types.ts';
import { withoutSchema } from './without-schema.ts';

/**
 * As `parseScene`, for an object only. It leaves the reader of text out of a bundle.
 *
 * @throws CaromError naming the field at fault.
 */
export function parseSceneObject(input: unknown): Scene {
  return checkedScene(withoutSchema(input), tidy);
}
