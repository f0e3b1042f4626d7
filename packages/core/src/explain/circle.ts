import type { CircleCollider } from '../shapes/circle.ts';
import { approachSteps, faceSteps } from './round.ts';
import type { Chapter } from './steps.ts';
import { work, type Subject } from './working.ts';

export function explainCircle(subject: Subject<CircleCollider>): Chapter {
  const { outer } = subject.collider;
  const working = work(subject, outer);
  return {
    steps: [
      ...approachSteps(subject, outer, working),
      ...faceSteps(subject, outer, working, 'existence'),
    ],
    candidates: [working.candidate],
  };
}
