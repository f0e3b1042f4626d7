import type { Shape } from '../types.ts';
import { ArcOutline } from './arc.ts';
import { CircleOutline } from './circle.ts';
import type { Outline } from './outline.ts';
import { SegmentOutline } from './segment.ts';

const circle = new CircleOutline();
const arc = new ArcOutline();
const segment = new SegmentOutline();

/** The shape's outline, on loan until the next call. Allocates nothing. */
export function borrowOutline(shape: Shape): Outline {
  if (shape.kind === 'circle') return circle.load(shape);
  return shape.kind === 'arc' ? arc.load(shape) : segment.load(shape);
}

/** An outline to keep. */
export function createOutline(shape: Shape): Outline {
  if (shape.kind === 'circle') return new CircleOutline().load(shape);
  return shape.kind === 'arc' ? new ArcOutline().load(shape) : new SegmentOutline().load(shape);
}
