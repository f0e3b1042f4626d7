import type { Feature } from '../features/feature.ts';
import { distance } from '../math/vec.ts';
import type { Vec } from '../types.ts';
import { placeMarks, pointMarks, rightAngleMarks, spanMarks } from './marks.ts';
import { MEASURED, measuredIfMoving, step, verdictOf } from './steps.ts';
import type { Mark, Step } from './types.ts';
import type { Question, Subject, Working } from './working.ts';

// The construction against anything round: a disc, either face of an arc, or an end point.

interface Drawing {
  readonly vc: number;
  readonly toCenter: Mark[];
  readonly projection: Mark[];
  readonly offset: Mark[];
  readonly rim: Mark[];
  readonly triangle: Mark[];
}

function draw({ path }: Subject, feature: Feature, working: Working): Drawing {
  const onLine = (at: number): Vec => ({ x: path.x0 + path.ux * at, y: path.y0 + path.uy * at });
  const { along, reach, moveBack } = working;
  const center = { x: feature.x, y: feature.y };
  const p0 = onLine(0);
  const p2 = onLine(along);
  const p3 =
    moveBack === null ? null : onLine(along + (feature.form === 'convex' ? -1 : 1) * moveBack);
  const ifMoving = (marks: Mark[]): Mark[] => (path.length > 0 ? marks : []);
  return {
    vc: distance(p0, center),
    toCenter: spanMarks('vector', 'vc', p0, center),
    projection: ifMoving(spanMarks('line', 'along', p0, p2)),
    offset: ifMoving([
      ...pointMarks('p2', p2),
      ...spanMarks('vector', 'vn', p2, center),
      ...rightAngleMarks('vn', p2, center, p3 && moveBack !== 0 ? p3 : p0),
    ]),
    rim: reach > 0 ? [{ kind: 'circle', term: 'reach', center, radius: reach }] : [],
    triangle: p3
      ? [
          ...spanMarks('line', 'reach', center, p3),
          ...spanMarks('line', 'moveBack', p2, p3),
          ...pointMarks('p3', p3),
        ]
      : [],
  };
}

/** vc, p2 and vn, which both faces of an arc share. */
export function approachSteps(subject: Subject, face: Feature, working: Working): Step[] {
  const address = { index: subject.index, feature: null };
  const { vc, toCenter, projection, offset } = draw(subject, face, working);
  const { along, across: vn } = working;
  const verdict = measuredIfMoving(subject.path);
  const p2 = offset.filter((mark) => mark.term === 'p2');
  return [
    step('center', address, MEASURED, { vc }, toCenter),
    step('project', address, verdict, { along, v: subject.path.length }, [
      ...toCenter,
      ...projection,
      ...p2,
    ]),
    step('offset', address, verdict, { vc, along, vn }, [...toCenter, ...projection, ...offset]),
  ];
}

/** From comparing vn with the reach to placing p3 on the move. `last` is the last question asked. */
export function faceSteps(
  subject: Subject,
  face: Feature,
  working: Working,
  last: Question,
): Step[] {
  const { index, path } = subject;
  const address = { index, feature: face.name };
  const { projection, offset, rim, triangle } = draw(subject, face, working);
  const { along, across: vn, reach, moveBack, t, candidate } = working;
  const range = verdictOf(working, 'range', last);
  return [
    step(
      'compare',
      address,
      verdictOf(working, 'reach'),
      { vn, R: face.radius, r: path.radius, reach },
      [...rim, ...offset],
    ),
    step(
      'triangle',
      address,
      range.verdict === 'skipped' ? range : MEASURED,
      { reach, vn, moveBack },
      [...rim, ...offset, ...triangle],
    ),
    step('range', address, range, { along, moveBack, v: path.length, t }, [
      ...projection,
      ...offset.filter((mark) => mark.term === 'p2'),
      ...triangle.filter((mark) => mark.term === 'moveBack'),
      ...placeMarks(candidate.place, path.radius),
    ]),
  ];
}

/** The whole construction against an end, in one step. */
export function tipStep(subject: Subject, end: Feature, working: Working): Step {
  const { index, path } = subject;
  const { offset, rim, triangle } = draw(subject, end, working);
  const { along, across: vn, reach, moveBack, t, candidate } = working;
  const marks = [
    ...pointMarks(end.name === 'start' ? 'start' : 'end', { x: end.x, y: end.y }),
    ...rim,
    ...offset,
    ...triangle.filter((mark) => mark.term !== 'p3'),
    ...placeMarks(candidate.place, path.radius),
  ];
  return step(
    'tip',
    { index, feature: end.name },
    verdictOf(working, 'reach', 'existence'),
    { along, vn, reach, moveBack, v: path.length, t },
    candidate.reason === 'no-ends' ? [] : marks,
  );
}
