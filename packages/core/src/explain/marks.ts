import { lerp, length, sub, unit } from '../math/vec.ts';
import type { Vec } from '../types.ts';
import type { Mark, Place, Term } from './types.ts';

// Each mark comes with its label, so that a figure can show or hide a term as one.

export function pointMarks(term: Term, at: Vec): Mark[] {
  return [
    { kind: 'point', term, at },
    { kind: 'label', term, at },
  ];
}

export function spanMarks(kind: 'vector' | 'line', term: Term, from: Vec, to: Vec): Mark[] {
  return [
    { kind, term, from, to },
    { kind: 'label', term, at: lerp(from, to, 0.5) },
  ];
}

/** The right angle at `at`, unless a side has no length. */
export function rightAngleMarks(term: Term, at: Vec, a: Vec, b: Vec): Mark[] {
  const arms = [unit(sub(a, at)), unit(sub(b, at))] as const;
  return arms.every((arm) => length(arm) > 0) ? [{ kind: 'rightAngle', term, at, arms }] : [];
}

export function contactMarks({ point, normal }: Pick<Place, 'point' | 'normal'>): Mark[] {
  return [
    { kind: 'point', term: 'contact', at: point },
    { kind: 'direction', term: 'normal', at: point, direction: normal },
  ];
}

/** The ball where it meets a feature. */
export function placeMarks(place: Place | null, radius: number): Mark[] {
  if (!place) return [];
  const ball: Mark = { kind: 'circle', term: 'p3', center: place.center, radius };
  return [ball, ...pointMarks('p3', place.center), ...contactMarks(place)];
}
