import type { Answer, Swept, Sweeper } from '../../engines/types.ts';
import { b2, worldWith, type Vector, type WorldId } from './module.ts';

interface CastResult {
  readonly fraction: number;
  readonly normal: Vector;
  delete(): void;
}

export function sweeper(shapes: readonly Swept[], ballRadius: number): Sweeper {
  const worlds = shapes.map(worldWith);
  const filter = b2.b2DefaultQueryFilter();
  const [center, motion] = [new b2.b2Vec2(0, 0), new b2.b2Vec2(0, 0)];
  const proxy = b2.b2MakeProxy(center, 1, ballRadius);
  let current: Answer;

  // The fraction that it returns shortens the cast, so the last call is the earliest hit.
  const onHit = (result: CastResult): number => {
    const { fraction, normal } = result;
    current.t = fraction;
    current.normalX = normal.x;
    current.normalY = normal.y;
    result.delete();
    return fraction;
  };
  return (query, answer) => {
    current = answer;
    answer.t = Infinity;
    center.x = query.ball.center.x;
    center.y = query.ball.center.y;
    motion.x = query.motion.x;
    motion.y = query.motion.y;
    proxy.setPoint(0, center);
    b2.b2World_CastShape(worlds[query.target] as WorldId, proxy, motion, filter, onHit);
    return answer.t <= 1;
  };
}
