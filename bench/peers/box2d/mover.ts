import type { Adapter } from '../../engines/types.ts';
import { b2, worldWith, type WorldId } from './module.ts';

/** Box2D's quickest cast. It gives no contact, so it is shown but kept out of the ratios. */
export const adapter: Adapter = {
  sweeper(shapes, ballRadius) {
    const worlds = shapes.map(worldWith);
    const filter = b2.b2DefaultQueryFilter();
    const [capsule, motion] = [new b2.b2Capsule(), new b2.b2Vec2(0, 0)];
    capsule.radius = ballRadius;
    const { center1, center2 } = capsule;
    return (query, answer) => {
      center1.x = center2.x = query.ball.center.x;
      center1.y = center2.y = query.ball.center.y;
      motion.x = query.motion.x;
      motion.y = query.motion.y;
      answer.t = b2.b2World_CastMover(worlds[query.target] as WorldId, capsule, motion, filter);
      return answer.t < 1;
    };
  },
};
