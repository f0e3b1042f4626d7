import { ArcCollider } from '../shapes/arc.ts';
import { CircleCollider } from '../shapes/circle.ts';
import type { Collider, Mask } from '../shapes/collider.ts';
import { SegmentCollider } from '../shapes/segment.ts';
import type { Shape } from '../types.ts';
import { explainArc } from './arc.ts';
import { explainCircle } from './circle.ts';
import { explainSegment } from './segment.ts';
import type { Chapter } from './steps.ts';
import type { Subject } from './working.ts';

/** The table of kinds cannot hold this, since it lies below explanations. The switch is exhaustive. */
export function explainShape(
  subject: Omit<Subject, 'collider'>,
  shape: Shape,
  mask: Mask | null,
): Chapter {
  const using = <Kind extends Collider>(collider: Kind): Subject<Kind> => {
    collider.mask = mask;
    return { ...subject, collider };
  };
  switch (shape.kind) {
    case 'circle':
      return explainCircle(using(new CircleCollider().load(shape)));
    case 'arc':
      return explainArc(using(new ArcCollider().load(shape)), shape);
    case 'segment':
      return explainSegment(using(new SegmentCollider().load(shape)), shape);
  }
}
