import type { Feature } from '../features/feature.ts';
import { isVec } from '../input/checks.ts';
import type { StraightPath } from '../paths/straight.ts';
import type { Collider } from '../shapes/collider.ts';
import { setTolerance, testFeature } from '../sweep/blocking.ts';
import type { Contact, Hit } from '../types.ts';
import type { Candidate, Outcome, Place, Rejection } from './types.ts';

/** One obstacle of a sweep that is being explained. */
export interface Subject<Kind extends Collider = Collider> {
  readonly path: StraightPath;
  readonly hit: Hit | null;
  readonly index: number;
  readonly part?: number;
  readonly collider: Kind;
}

/** The three questions asked of a feature, in order. */
export const QUESTIONS = ['reach', 'range', 'existence'] as const;
export type Question = (typeof QUESTIONS)[number];

/** What the solver worked out for one feature, copied from its path. */
export interface Working {
  readonly outcome: Outcome;
  readonly candidate: Candidate;
  /** The question that settled it. Null if none was asked. */
  readonly settledAt: Question | null;
  readonly along: number;
  readonly across: number;
  readonly reach: number;
  readonly moveBack: number | null;
  readonly clearance: number;
  readonly descent: number;
  /** When the endless line of the move makes contact. */
  readonly t: number | null;
  /** The ball is already past that place, and still sinking. */
  readonly isOverlapping: boolean;
}

const SETTLED_AT: Record<Rejection, Question | null> = {
  'no-motion': null,
  'no-ends': null,
  wide: 'reach',
  graze: 'reach',
  parallel: 'reach',
  'too-large': 'reach',
  behind: 'range',
  beyond: 'range',
  leaving: 'range',
  'off-shape': 'existence',
  'not-nearest': 'existence',
};

const LATER: Outcome = { verdict: 'later', reason: 'not-first' };

function rejected(reason: Rejection): Outcome {
  return { verdict: 'rejected', reason };
}

function contactOn({ hit, index, part }: Subject, feature: Feature): Contact | undefined {
  return hit?.contacts.find(
    (contact) =>
      contact.index === index && contact.part === part && contact.feature === feature.name,
  );
}

/** Names the test of the path that failed, from the numbers it left. */
function whyNoStretch(path: StraightPath, feature: Feature): Rejection {
  if (Number.isNaN(path.entry)) {
    if (feature.form === 'flat') return 'parallel';
    return feature.form === 'convex' && path.across <= path.reach + path.tolerance
      ? 'graze'
      : 'wide';
  }
  path.at = 0;
  path.place();
  feature.measure(path);
  const isFacing = feature.isSolid || path.height >= -path.tolerance;
  const isTouching = isFacing && path.height <= path.radius + path.tolerance;
  if (isTouching && feature.form !== 'concave') return 'leaving';
  return path.entry > path.length ? 'beyond' : 'behind';
}

function judge(subject: Subject, feature: Feature, sinks: boolean): Outcome {
  const { path, hit, collider } = subject;
  if (path.length === 0) return rejected('no-motion');
  if (!collider.features.includes(feature))
    return rejected(feature.isEnd ? 'no-ends' : 'off-shape');
  const contact = contactOn(subject, feature);
  if (contact) return { verdict: 'winner', reason: contact.depth > 0 ? 'overlapping' : 'earliest' };

  if (feature.form === 'concave' && path.reach < 0) return rejected('too-large');
  if (feature.form === 'concave' && path.across > path.reach + path.tolerance)
    return rejected('wide');
  if (!sinks) return rejected(whyNoStretch(path, feature));
  const isLater = hit !== null && path.from > hit.t * path.length + path.tolerance;
  if (feature.isEnd) return isLater ? LATER : rejected('not-nearest');
  if (feature.blocksAt === path.from) return LATER;
  // All that hides a face of an outline is being inside a solid.
  path.at = path.from;
  path.place();
  const isHidden = collider.isInRegion(feature, path) && !collider.isNearest(feature, path);
  return rejected(isHidden ? 'leaving' : 'off-shape');
}

/** A fraction of the move. One too large for a double is as good as none. */
function fractionOf(path: StraightPath, at: number): number | null {
  const t = at / path.length + 0;
  return Number.isFinite(t) ? t : null;
}

function placeAt(path: StraightPath, feature: Feature, at: number): Place | null {
  path.at = at;
  path.place();
  feature.measure(path);
  const t = fractionOf(path, at);
  const center = { x: path.x, y: path.y };
  if (t === null || !isVec(center)) return null;
  const point = { x: path.px + 0, y: path.py + 0 };
  return { t, center, point, normal: { x: path.nx + 0, y: path.ny + 0 } };
}

function winningPlace(subject: Subject, feature: Feature): Place | null {
  const { hit } = subject;
  const contact = contactOn(subject, feature);
  if (!hit || !contact) return null;
  return { t: hit.t, center: hit.center, point: contact.point, normal: contact.normal };
}

/** Runs the solver's test on one feature, and reads what it left behind. */
export function work(subject: Subject, feature: Feature): Working {
  const { path, collider, index } = subject;
  setTolerance(path, collider);
  const sinks = testFeature(path, collider, feature);
  const outcome = judge(subject, feature, sinks);
  // A shape that has shrunk to a point has no faces to ask about.
  const isAsked = collider.features.includes(feature);
  const question = outcome.verdict === 'rejected' ? SETTLED_AT[outcome.reason] : 'existence';
  const settledAt = isAsked ? question : null;

  const isGraze = outcome.reason === 'graze';
  const entry = isGraze ? path.along : path.entry;
  const { along, across, reach, clearance, descent } = path;
  const hasPlace =
    isGraze || (sinks ? settledAt !== 'reach' && settledAt !== null : settledAt === 'range');
  const place =
    winningPlace(subject, feature) ??
    (hasPlace ? placeAt(path, feature, sinks ? path.from : entry) : null);
  return {
    outcome,
    candidate: { ...outcome, index, feature: feature.name, place },
    settledAt,
    along: along + 0,
    across,
    reach,
    moveBack: isGraze ? 0 : hasPlace ? path.moveBack : null,
    clearance: clearance + 0,
    descent: descent + 0,
    t: hasPlace ? fractionOf(path, entry) : null,
    isOverlapping: sinks && entry < -path.tolerance,
  };
}
