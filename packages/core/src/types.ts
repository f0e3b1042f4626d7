/** A point or a vector. On a screen y points down, so angles grow clockwise. */
export interface Vec {
  readonly x: number;
  readonly y: number;
}

/** The thing that moves. With radius 0 it is a ray. */
export interface Ball {
  readonly center: Vec;
  readonly radius: number;
}

/** A solid disc. */
export interface CircleShape {
  readonly kind: 'circle';
  readonly center: Vec;
  readonly radius: number;
}

/**
 * A thin, two-sided part of a circle, from `startDeg` in the direction of growing angle.
 * A difference of 360 or more, or of any other whole number of turns, is a ring.
 * Equal angles are a point.
 */
export interface ArcShape {
  readonly kind: 'arc';
  readonly center: Vec;
  readonly radius: number;
  readonly startDeg: number;
  readonly endDeg: number;
}

/** A thin, two-sided straight wall. */
export interface SegmentShape {
  readonly kind: 'segment';
  readonly start: Vec;
  readonly end: Vec;
}

/** Anything a ball can hit. */
export type Shape = CircleShape | ArcShape | SegmentShape;

/** What every kind of outline may have. */
export interface OutlineOptions {
  /** It is filled when drawn, its inside counts for `overlap`, and a ball that starts inside may leave. */
  readonly solid?: boolean;
  /** How far the fitted arcs may stray from a curve. Default: a millionth of the outline's size. */
  readonly tolerance?: number;
}

/** Straight walls through some points, and back to the first unless it is `open`. */
export interface PolygonOutline extends OutlineOptions {
  readonly kind: 'polygon';
  readonly points: readonly Vec[];
  readonly open?: boolean;
  readonly cornerRadius?: number;
}

/** A rectangle, turned about its centre by `angleDeg`. */
export interface BoxOutline extends OutlineOptions {
  readonly kind: 'box';
  readonly center: Vec;
  readonly width: number;
  readonly height: number;
  readonly cornerRadius?: number;
  readonly angleDeg?: number;
}

/** An ellipse, turned about its centre by `angleDeg`. */
export interface EllipseOutline extends OutlineOptions {
  readonly kind: 'ellipse';
  readonly center: Vec;
  readonly radiusX: number;
  readonly radiusY: number;
  readonly angleDeg?: number;
}

/** SVG path data, with any of its commands. */
export interface PathOutline extends OutlineOptions {
  readonly kind: 'path';
  readonly d: string;
}

/** A chain of segments and arcs: a thin wall that is hit from either side, unless it is `solid`. Later releases may add kinds. */
export type Outline = PolygonOutline | BoxOutline | EllipseOutline | PathOutline;

/** What `prepareObstacles` returns. It is not plain data: store its `shapes`. */
export interface PreparedObstacles<Item extends Shape | Outline = Shape> {
  readonly kind: 'prepared';
  /** Copies of what it was given, so that a contact's `index` is a place in this list. */
  readonly shapes: readonly Item[];
}

/** One shape, a list of them, or a prepared set. */
export type Obstacles = Shape | readonly Shape[] | PreparedObstacles;

/** The same, with outlines among the shapes. */
export type AnyObstacles =
  Shape | Outline | readonly (Shape | Outline)[] | PreparedObstacles<Shape | Outline>;

/** The part of a shape that a ball meets. */
export type FeatureName = 'outer' | 'inner' | 'side' | 'start' | 'end';

/** One place where a ball touches an obstacle. */
export interface Contact {
  /** The obstacle's place in the list. */
  readonly index: number;
  /** On an outline, the place in its `outlineShapes` of the piece that `feature` belongs to. */
  readonly part?: number;
  readonly feature: FeatureName;
  /** On the obstacle. */
  readonly point: Vec;
  /** Of unit length, towards the ball. */
  readonly normal: Vec;
  /** How far the ball has sunk in: 0 unless it was overlapping. */
  readonly depth: number;
}

/** The first moment of a move at which the ball is blocked. */
export interface Hit {
  /** The fraction of the move travelled, from 0 to 1. */
  readonly t: number;
  /** The ball's centre at that moment. */
  readonly center: Vec;
  /** All that block the ball, ordered by `index`, then `part`, then `start` before `end`. */
  readonly contacts: [Contact, ...Contact[]];
}

/** The first moment at which two moving balls block each other. */
export interface PairHit {
  /** The fraction of both moves travelled, from 0 to 1. */
  readonly t: number;
  readonly centerA: Vec;
  readonly centerB: Vec;
  /** On the rim of `b`. */
  readonly point: Vec;
  /** Of unit length, towards `a`. */
  readonly normal: Vec;
}

/** How `trace` bounces. */
export interface TraceOptions {
  /** From 0, which slides, to 1, which loses no speed. Default 1. */
  readonly restitution?: number;
  /** The move stops at this many hits. Default 64. */
  readonly maxHits?: number;
}

/** A stretch of the route of the ball's centre between two hits. */
export interface Leg {
  readonly from: Vec;
  readonly to: Vec;
  /** The fractions of the whole move at which the leg begins and ends. */
  readonly fromT: number;
  readonly toT: number;
  /** Present when the ball slides round an arc's inside. `turnDeg` is positive for a growing angle. */
  readonly around?: { readonly center: Vec; readonly turnDeg: number };
}

/** One move, followed through its bounces. */
export interface Trace {
  /** In order. Each `t` is a fraction of the whole move. */
  readonly hits: Hit[];
  /** Where the ball's centre ends. */
  readonly center: Vec;
  /** The motion that `maxHits`, or the limit on legs, left untravelled. */
  readonly remaining: Vec;
  /** The motion as the bounces have turned and slowed it: the next move of a ball that keeps going. */
  readonly motion: Vec;
  /** The route, for drawing. */
  readonly legs: Leg[];
}

/** A rectangle, by its corner of least x and y. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}
