import { addScaled, dot, leftNormal, sub } from '../math/vec.ts';
import type { SegmentCollider } from '../shapes/segment.ts';
import type { SegmentShape } from '../types.ts';
import { placeMarks, rightAngleMarks, spanMarks } from './marks.ts';
import { tipStep } from './round.ts';
import { step, verdictOf, type Chapter } from './steps.ts';
import type { Mark } from './types.ts';
import { work, type Subject } from './working.ts';

export function explainSegment(subject: Subject<SegmentCollider>, segment: SegmentShape): Chapter {
  const { index, collider, path } = subject;
  const { start, end } = segment;
  const p0 = { x: path.x0, y: path.y0 };
  const leftwards = { x: collider.left.nx, y: collider.left.ny };
  const face = dot(sub(p0, start), leftwards) >= 0 ? collider.left : collider.right;
  const normal = { x: face.nx + 0, y: face.ny + 0 };

  const side = work(subject, face);
  const first = work(subject, collider.start);
  const last = work(subject, collider.end);
  const { place } = side.candidate;
  const closing = side.descent * path.length;
  const foot = addScaled(p0, normal, -side.clearance);
  const p1 = { x: path.x0 + path.vx, y: path.y0 + path.vy };
  const reach: Mark = {
    kind: 'line',
    term: 'reach',
    from: addScaled(start, normal, path.radius),
    to: addScaled(end, normal, path.radius),
  };
  const wallMarks = [
    reach,
    ...spanMarks('line', 'height', foot, p0),
    ...rightAngleMarks('height', foot, p0, addScaled(foot, sub(end, start), 1)),
    ...spanMarks('line', 'closing', addScaled(p1, normal, closing), p1),
    ...placeMarks(place, path.radius),
  ];
  const fraction =
    place && face.extent > 0
      ? dot(sub(start, place.point), leftNormal(leftwards)) / face.extent + 0
      : null;

  const address = { index, feature: face.name };
  const wall = { height: side.clearance, r: path.radius, closing, t: side.t };
  return {
    steps: [
      step('wall', address, verdictOf(side, 'reach', 'range'), wall, wallMarks),
      step('extent', address, verdictOf(side, 'existence'), { fraction }, [
        ...(place ? spanMarks('vector', 'toContact', start, place.point) : []),
        ...placeMarks(place, path.radius),
      ]),
      tipStep(subject, collider.start, first),
      tipStep(subject, collider.end, last),
    ],
    candidates: [side, first, last].map((working) => working.candidate),
  };
}
