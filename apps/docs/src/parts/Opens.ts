import type { Scene } from '@carom/core';

/** Draws nothing. It names the scene that the playground opens, where a figure's marks do not tell. */
export function Opens(_props: { readonly scene: Scene }): null {
  return null;
}
