import {
  AABB,
  CircleShape,
  DynamicTree,
  EdgeShape,
  ShapeCast,
  ShapeCastInput,
  ShapeCastOutput,
  Transform,
  type Shape,
} from 'planck';
import type { Answer, Query, Swept, Sweeper } from '../../engines/types.ts';
import { polylineSegments } from '../stand-ins.ts';

const output = new ShapeCastOutput();
const reach = new AABB();

function inputFor(obstacle: Shape, ball: Shape): ShapeCastInput {
  const input = new ShapeCastInput();
  input.proxyA.set(obstacle, 0);
  input.proxyB.set(ball, 0);
  return input;
}

/** Casts against one piece, and keeps the hit if it is the earliest so far. */
function cast(input: ShapeCastInput, { ball, motion }: Query, answer: Answer): void {
  input.transformB.p.setVec2(ball.center);
  input.translationB.setVec2(motion);
  if (!ShapeCast(output, input) || output.lambda >= answer.t) return;
  answer.t = output.lambda;
  answer.normalX = output.normal.x;
  answer.normalY = output.normal.y;
}

function casterFor(shape: Swept, ball: CircleShape): (query: Query, answer: Answer) => void {
  if (shape.kind === 'circle') {
    const input = inputFor(new CircleShape(shape.center, shape.radius), ball);
    return (query, answer) => cast(input, query, answer);
  }
  // planck's own tree spares it the segments that the ball comes nowhere near.
  const tree = new DynamicTree<ShapeCastInput>();
  for (const [start, end] of polylineSegments(shape)) {
    const [edge, bounds] = [new EdgeShape(start, end), new AABB()];
    edge.computeAABB(bounds, Transform.identity(), 0);
    tree.createProxy(bounds, inputFor(edge, ball));
  }
  return (query, answer) => {
    const { center, radius } = query.ball;
    reach.combinePoints(center, { x: center.x + query.motion.x, y: center.y + query.motion.y });
    reach.extend(radius);
    tree.query(reach, (id) => {
      cast(tree.getUserData(id), query, answer);
      return true;
    });
  };
}

export function sweeper(shapes: readonly Swept[], ballRadius: number): Sweeper {
  const casters = shapes.map((shape) => casterFor(shape, new CircleShape(ballRadius)));
  return (query, answer) => {
    answer.t = Infinity;
    casters[query.target]?.(query, answer);
    return answer.t <= 1;
  };
}
