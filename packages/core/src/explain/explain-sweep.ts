import { add } from '../math/vec.ts';
import { StraightPath } from '../paths/straight.ts';
import { ArcCollider } from '../shapes/arc.ts';
import { CircleCollider } from '../shapes/circle.ts';
import { SegmentCollider } from '../shapes/segment.ts';
import { sweep } from '../sweep/sweep.ts';
import { terrainOf } from '../sweep/terrain.ts';
import type { Ball, Hit, Obstacles, Shape, Vec } from '../types.ts';
import { explainArc } from './arc.ts';
import { explainCircle } from './circle.ts';
import { contactMarks, pointMarks, spanMarks } from './marks.ts';
import { explainSegment } from './segment.ts';
import { measuredIfMoving, step, type Address, type Chapter } from './steps.ts';
import type { Explanation, Mark, Step, Verdict } from './types.ts';
import type { Subject } from './working.ts';

const WHOLE: Address = { index: null, feature: null };

function explainShape(subject: Omit<Subject, 'collider'>, shape: Shape): Chapter {
  if (shape.kind === 'circle') {
    return explainCircle({ ...subject, collider: new CircleCollider().load(shape) });
  }
  return shape.kind === 'arc'
    ? explainArc({ ...subject, collider: new ArcCollider().load(shape) }, shape)
    : explainSegment({ ...subject, collider: new SegmentCollider().load(shape) }, shape);
}

function resultStep(path: StraightPath, hit: Hit | null): Step {
  if (!hit) {
    const reason = path.length === 0 ? 'no-motion' : 'no-candidate';
    return step('result', WHOLE, { verdict: 'miss', reason }, { t: null, contacts: 0 }, []);
  }
  const isOverlapping = hit.contacts.some((contact) => contact.depth > 0);
  const verdict: Verdict = { verdict: 'hit', reason: isOverlapping ? 'overlapping' : 'earliest' };
  const ball: Mark = { kind: 'circle', term: 'p3', center: hit.center, radius: path.radius };
  return step('result', WHOLE, verdict, { t: hit.t, contacts: hit.contacts.length }, [
    ball,
    ...pointMarks('p3', hit.center),
    ...hit.contacts.flatMap(contactMarks),
  ]);
}

/** A sweep with its working: every step of the method and every candidate, as data. */
export function explainSweep(ball: Ball, motion: Vec, obstacles: Obstacles): Explanation {
  const hit = sweep(ball, motion, obstacles);
  const path = new StraightPath();
  path.set(ball, motion);

  const p0 = { x: path.x0, y: path.y0 };
  const p1 = add(p0, motion);
  const move = step('move', WHOLE, measuredIfMoving(path), { v: path.length, r: ball.radius }, [
    ...pointMarks('p0', p0),
    ...pointMarks('p1', p1),
    ...spanMarks('vector', 'v', p0, p1),
  ]);
  const chapters = terrainOf(obstacles).shapes.map((shape, index) =>
    explainShape({ path, hit, index }, shape),
  );
  return {
    hit,
    steps: [move, ...chapters.flatMap((chapter) => chapter.steps), resultStep(path, hit)],
    candidates: chapters.flatMap((chapter) => chapter.candidates),
  };
}
