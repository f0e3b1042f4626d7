import { obstacleGlyphs, type ObstacleProps } from '../glyphs/scenery.ts';
import { ballGlyphs, circleGlyphs, arcGlyphs, segmentGlyphs } from '../glyphs/shapes.ts';
import type { ArcProps, BallProps, CircleProps, SegmentProps } from '../glyphs/shapes.ts';
import { mark, type MarkComponent } from './mark.tsx';

/** Any shape or outline of the core, drawn as its kind. */
export const Obstacle: MarkComponent<ObstacleProps> = /* @__PURE__ */ mark(
  'Obstacle',
  obstacleGlyphs,
);

/** A moving ball. A figure with no `view` makes room for all but ghosts. */
export const Ball: MarkComponent<BallProps> = /* @__PURE__ */ mark('Ball', ballGlyphs);

/** A solid round obstacle: blue, and hatched unless you give it a `fillOpacity`. */
export const Circle: MarkComponent<CircleProps> = /* @__PURE__ */ mark('Circle', circleGlyphs);

/** A curved wall, from `startDeg` in the direction of growing angle. */
export const Arc: MarkComponent<ArcProps> = /* @__PURE__ */ mark('Arc', arcGlyphs);

/** A straight wall. */
export const Segment: MarkComponent<SegmentProps> = /* @__PURE__ */ mark('Segment', segmentGlyphs);
