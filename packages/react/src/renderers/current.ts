import { renderer as konva } from './konva.tsx';
import type { Renderer } from './renderer.ts';

/** The build of carom.js puts plain.tsx in this module's place. */
export const renderer: Renderer = konva;
