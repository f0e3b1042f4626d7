'use client';

import { LIVE_PARTS, SCENE_HANDLES } from '../later.ts';
import { renderer } from '../renderers/current.ts';

/**
 * Loads Konva and the handles, which a figure otherwise does once its still picture is shown.
 * A figure that is rendered after this has resolved has them at once.
 */
export async function loadCanvas(): Promise<void> {
  await Promise.all([renderer.library, LIVE_PARTS, SCENE_HANDLES].map(({ load }) => load()));
}
