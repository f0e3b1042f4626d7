import type { Feature } from '../features/feature.ts';
import { distance, dot, fromDeg, lerp, sub, toDeg } from '../math/vec.ts';
import type { ArcCollider } from '../shapes/arc.ts';
import { arcGeometry } from '../shapes/geometry.ts';
import type { ArcShape } from '../types.ts';
import { placeMarks, pointMarks, spanMarks } from './marks.ts';
import { approachSteps, faceSteps, tipStep } from './round.ts';
import { MEASURED, step, verdictOf, type Chapter } from './steps.ts';
import type { Mark, Step } from './types.ts';
import { work, type Subject, type Working } from './working.ts';

export function explainArc(subject: Subject<ArcCollider>, arc: ArcShape): Chapter {
  const { index, collider, path } = subject;
  // Loading a ring leaves its ends out, and their steps still need numbers.
  collider.placeEnds();
  const { start, end, spanDeg, isRing } = arcGeometry(arc);
  // The chord's left normal points at the arc's middle, which has a direction when the chord has none.
  const chordNormal = fromDeg(arc.startDeg + spanDeg / 2);
  const chordMarks: Mark[] = isRing
    ? []
    : [
        ...spanMarks('line', 'chord', start, end),
        {
          kind: 'direction',
          term: 'chordNormal',
          at: lerp(start, end, 0.5),
          direction: chordNormal,
        },
      ];
  const endMarks = isRing ? [] : [...pointMarks('start', start), ...pointMarks('end', end)];

  function spanStep(face: Feature, working: Working): Step {
    const { place } = working.candidate;
    const values = {
      side: place && !isRing ? dot(sub(place.point, start), chordNormal) : null,
      angleDeg: place && toDeg(sub(place.point, arc.center)),
    };
    return step('span', { index, feature: face.name }, verdictOf(working, 'existence'), values, [
      ...chordMarks,
      ...(place && !isRing ? spanMarks('vector', 'toContact', start, place.point) : []),
      ...placeMarks(place, path.radius),
    ]);
  }

  const outer = work(subject, collider.outer);
  const inner = work(subject, collider.inner);
  const first = work(subject, collider.start);
  const last = work(subject, collider.end);
  const chord = { R: arc.radius, spanDeg, chord: distance(start, end) };
  return {
    steps: [
      step('chord', { index, feature: null }, MEASURED, chord, [...chordMarks, ...endMarks]),
      ...approachSteps(subject, collider.outer, outer),
      ...faceSteps(subject, collider.outer, outer, 'range'),
      spanStep(collider.outer, outer),
      ...faceSteps(subject, collider.inner, inner, 'range'),
      spanStep(collider.inner, inner),
      tipStep(subject, collider.start, first),
      tipStep(subject, collider.end, last),
    ],
    candidates: [outer, inner, first, last].map((working) => working.candidate),
  };
}
