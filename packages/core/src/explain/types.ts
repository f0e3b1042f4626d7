import type { FeatureName, Hit, Vec } from '../types.ts';

/** The name of a thing in the construction. A step's number and its mark share the name. */
export type Term =
  | 'p0' // the ball's centre where the move starts
  | 'p1' // and where it would end
  | 'v' // the move
  | 'vc' // from p0 to the obstacle's centre
  | 'along' // from p0 to p2, negative if p2 is behind
  | 'p2' // where the line of the move comes closest to the centre
  | 'vn' // from p2 to the centre
  | 'reach' // how far from the centre, or the wall, the ball's centre is at contact: R + r, R − r or r
  | 'moveBack' // between p2 and p3: back for an outside, forward for an inside
  | 'p3' // the ball's centre at contact
  | 'contact' // the point of contact
  | 'normal'
  | 'start' // the ends of an arc or a segment
  | 'end'
  | 'chord'
  | 'chordNormal'
  | 'toContact' // from the shape's start to the point of contact
  | 'height' // from a segment's line to p0
  | 'closing'; // how much of that height the whole move uses up

/** Something to draw, in the scene's coordinates. */
export type Mark = { readonly term: Term } & (
  | { readonly kind: 'point'; readonly at: Vec }
  | { readonly kind: 'vector'; readonly from: Vec; readonly to: Vec }
  | { readonly kind: 'line'; readonly from: Vec; readonly to: Vec }
  | { readonly kind: 'circle'; readonly center: Vec; readonly radius: number }
  // A direction has no length of its own: `direction` is a unit vector, drawn at a fixed size.
  | { readonly kind: 'direction'; readonly at: Vec; readonly direction: Vec }
  // `arms` are unit vectors along the two sides.
  | { readonly kind: 'rightAngle'; readonly at: Vec; readonly arms: readonly [Vec, Vec] }
  | { readonly kind: 'label'; readonly at: Vec }
);

/** Why a candidate is no hit. */
export type Rejection =
  | 'no-motion'
  | 'wide' // the line of the move never comes within reach
  | 'graze' // it just touches, and sinks no deeper
  | 'parallel' // the move runs along a segment
  | 'behind' // the contact lies in the past
  | 'beyond' // the contact lies after the move
  | 'leaving' // the ball touches or overlaps, and is on its way out
  | 'too-large' // the ball does not fit inside the arc
  | 'off-shape' // that part of the circle or line does not exist
  | 'not-nearest' // another part of the shape is nearer than this end
  | 'no-ends'; // a ring has none, and a point has only its start

/** What became of a candidate. */
export type Outcome =
  | { readonly verdict: 'winner'; readonly reason: 'earliest' | 'overlapping' }
  | { readonly verdict: 'later'; readonly reason: 'not-first' }
  | { readonly verdict: 'rejected'; readonly reason: Rejection };

/** One place where the ball might meet an obstacle: an arc has four, a segment three, a circle one. */
export type Candidate = Outcome & {
  /** The obstacle's place in the list. */
  readonly index: number;
  /** On an outline, the place of the piece in its `outlineShapes`. */
  readonly part?: number;
  readonly feature: FeatureName;
  /** Where on the line of the move the ball meets it, even outside [0, 1]. Null if nowhere. */
  readonly place: Place | null;
};

/** The ball against one feature. */
export interface Place {
  readonly t: number;
  readonly center: Vec;
  readonly point: Vec;
  readonly normal: Vec;
}

/** The numbers of each kind of step. A vector's term holds its length. Null means there is none. */
export interface StepValues {
  /** The move itself. */
  readonly move: { readonly v: number; readonly r: number };
  /** An arc's ends and chord. */
  readonly chord: { readonly R: number; readonly spanDeg: number; readonly chord: number };
  readonly center: { readonly vc: number };
  /** along = vc · v / |v| */
  readonly project: { readonly along: number; readonly v: number };
  /** vn² = vc² − along² */
  readonly offset: { readonly vc: number; readonly along: number; readonly vn: number };
  /** vn against reach, which is R + r outside and R − r inside. */
  readonly compare: {
    readonly vn: number;
    readonly R: number;
    readonly r: number;
    readonly reach: number;
  };
  /** moveBack² = reach² − vn² */
  readonly triangle: {
    readonly reach: number;
    readonly vn: number;
    readonly moveBack: number | null;
  };
  /** t = (along ∓ moveBack) / |v|, with + for an inside. It is not yet clamped to the move. */
  readonly range: {
    readonly along: number;
    readonly moveBack: number | null;
    readonly v: number;
    readonly t: number | null;
  };
  /** Is the contact on the arc? `side` is toContact · chordNormal, not negative where it is. */
  readonly span: { readonly side: number | null; readonly angleDeg: number | null };
  /** The whole construction against one end, as a ball of radius 0. */
  readonly tip: {
    readonly along: number;
    readonly vn: number;
    readonly reach: number;
    readonly moveBack: number | null;
    readonly v: number;
    readonly t: number | null;
  };
  /** A segment's side: t = (height − r) / closing. */
  readonly wall: {
    readonly height: number;
    readonly r: number;
    readonly closing: number;
    readonly t: number | null;
  };
  /** Is the contact on the segment? `fraction` runs from 0 at its start to 1 at its end. */
  readonly extent: { readonly fraction: number | null };
  /** The earliest candidate that counts. */
  readonly result: { readonly t: number | null; readonly contacts: number };
}

/** What a step does. */
export type StepKind = keyof StepValues;

/**
 * What a step decides. It passes a candidate on, gives its outcome, or is skipped because an earlier
 * step rejected it. The last step says hit or miss.
 */
export type Verdict =
  | Outcome
  | { readonly verdict: 'continue'; readonly reason: 'measured' | 'passed' | 'overlapping' }
  | { readonly verdict: 'skipped'; readonly reason: Rejection }
  | { readonly verdict: 'hit'; readonly reason: 'earliest' | 'overlapping' }
  | { readonly verdict: 'miss'; readonly reason: 'no-motion' | 'no-candidate' };

/** One step of the method, as data. */
export type Step = {
  [Kind in StepKind]: Verdict & {
    /** Unique, and the same wherever the shapes are dragged: `obstacles.0.outer.compare`. */
    readonly id: string;
    readonly kind: Kind;
    /** The obstacle it is about, if one. */
    readonly index: number | null;
    /** If that is an outline, the place in its `outlineShapes` of the piece that is worked through. */
    readonly part?: number;
    /** The feature it is about, if one. */
    readonly feature: FeatureName | null;
    readonly values: StepValues[Kind];
    /** All that the step's picture needs beside the ball and the obstacles. */
    readonly marks: Mark[];
  };
}[StepKind];

/** A sweep with its working. */
export interface Explanation {
  /** Exactly what `sweep` returns. */
  readonly hit: Hit | null;
  /** Their number and ids depend only on the kinds of the obstacles, and of the outlines' pieces shown. */
  readonly steps: Step[];
  readonly candidates: Candidate[];
}
