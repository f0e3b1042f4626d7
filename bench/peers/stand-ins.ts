import type { ArcShape, Rect, Vec } from '@carom/core';
import type { Box, Track } from '../engines/types.ts';

const SEGMENTS = 64;

/** No peer has an arc or a curve, so each gets the same line of segments through these points. */
export function polylinePoints(shape: ArcShape | Track): readonly Vec[] {
  if (shape.kind === 'track') return shape.points;
  const { center, radius, startDeg, endDeg } = shape;
  return Array.from({ length: SEGMENTS + 1 }, (_, index) => {
    const angle = ((startDeg + ((endDeg - startDeg) * index) / SEGMENTS) * Math.PI) / 180;
    return { x: center.x + radius * Math.cos(angle), y: center.y + radius * Math.sin(angle) };
  });
}

export function polylineSegments(shape: ArcShape | Track): [Vec, Vec][] {
  const points = polylinePoints(shape);
  return points.slice(1).map((end, index) => [points[index] as Vec, end]);
}

/** A rectangle by its centre. */
export type Slab = Pick<Rect, 'width' | 'height'> & { readonly center: Vec };

/** Thick walls, since a stepping engine can push a ball through a thin one. */
export function slabs({ width, height, radius }: Box): Slab[] {
  const thick = 8 * radius;
  const upright = { width: thick, height: height + 2 * thick };
  const level = { width: width + 2 * thick, height: thick };
  return [
    { ...upright, center: { x: -thick / 2, y: height / 2 } },
    { ...upright, center: { x: width + thick / 2, y: height / 2 } },
    { ...level, center: { x: width / 2, y: -thick / 2 } },
    { ...level, center: { x: width / 2, y: height + thick / 2 } },
  ];
}
