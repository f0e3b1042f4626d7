import { checkBall, checkVec } from '../input/checks.ts';
import { add } from '../math/vec.ts';
import { StraightPath } from '../paths/straight.ts';
import { terrainOf } from '../sweep/terrain.ts';
import type { AnyObstacles, Ball, Hit, Vec } from '../types.ts';
import { contactMarks, pointMarks, spanMarks } from './marks.ts';
import { explainOutline } from './outline.ts';
import { explainShape } from './shape.ts';
import { measuredIfMoving, step, type Address } from './steps.ts';
import type { Explanation, Mark, Step, Verdict } from './types.ts';

const WHOLE: Address = { index: null, feature: null };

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
export function explainSweep(ball: Ball, motion: Vec, obstacles: AnyObstacles): Explanation {
  checkBall(ball, 'ball');
  checkVec(motion, 'motion');
  const terrain = terrainOf(obstacles);
  const path = new StraightPath();
  path.set(ball, motion);
  const hit = terrain.firstHit(path);

  const p0 = { x: path.x0, y: path.y0 };
  const p1 = add(p0, motion);
  const move = step('move', WHOLE, measuredIfMoving(path), { v: path.length, r: ball.radius }, [
    ...pointMarks('p0', p0),
    ...pointMarks('p1', p1),
    ...spanMarks('vector', 'v', p0, p1),
  ]);
  const chapters = terrain.items.flatMap((item, index) =>
    item.kind === 'chain'
      ? explainOutline({ path, hit, index }, item)
      : explainShape({ path, hit, index }, item, null),
  );
  return {
    hit,
    steps: [move, ...chapters.flatMap((chapter) => chapter.steps), resultStep(path, hit)],
    candidates: chapters.flatMap((chapter) => chapter.candidates),
  };
}
