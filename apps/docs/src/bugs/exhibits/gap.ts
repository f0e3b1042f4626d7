import type { ArcShape } from '@carom/core';

/** Where the ring's two ends meet: at its top. */
export const SEAM_DEG = 270;

/** The ring, opened from its seam to an angle on either side. */
export function openedTo(deg: number, ring: ArcShape): ArcShape {
  return { ...ring, startDeg: Math.max(deg, SEAM_DEG), endDeg: Math.min(deg, SEAM_DEG) + 360 };
}

/** The angle of the end that has left the seam. */
export function openingOf({ startDeg, endDeg }: ArcShape): number {
  return startDeg > SEAM_DEG ? startDeg : endDeg - 360;
}
