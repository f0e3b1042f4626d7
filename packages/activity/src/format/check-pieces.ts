import { CaromError, outlineGeometry, type Scene } from '@carom/core';
import { ACTIVITY_LIMITS } from './limits.ts';

/** Stops at the outline that passes the limit, since fitting the rest would take long. */
export function checkPieces({ outlines = [] }: Scene): void {
  const max = ACTIVITY_LIMITS.pieces;
  let count = 0;
  for (const outline of outlines) {
    count += outlineGeometry(outline).pieces.length;
    if (count <= max) continue;
    const message = `scene.outlines turn into ${count} segments and arcs or more, but the limit is ${max}`;
    throw new CaromError('too-large', 'scene.outlines', count, message, { max });
  }
}
