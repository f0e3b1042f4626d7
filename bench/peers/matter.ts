import type { Vec } from '@carom/core';
import Matter from 'matter-js';
import { FRAME_SECONDS, type Adapter } from '../engines/types.ts';
import { slabs } from './stand-ins.ts';

const { Bodies, Body, Composite, Engine, Resolver, Vector } = Matter;

// Matter is tuned for pixels, and its circle is a polygon: at this size, its cheapest, of ten sides.
const RADIUS_IN_PIXELS = 10;

const times = ({ x, y }: Vec, factor: number): Vec => ({ x: x * factor, y: y * factor });

export const adapter: Adapter = {
  run(box) {
    const scale = RADIUS_IN_PIXELS / box.radius;
    // Below this speed nothing bounces: wrong for a gas, but it lets a pile settle.
    if (box.gravity === 0) Object.assign(Resolver, { _restingThresh: 1e-3 });
    const engine = Engine.create({
      // In pixels a millisecond squared.
      gravity: { x: 0, y: box.gravity * scale, scale: 1e-6 },
      enableSleeping: box.gravity !== 0,
    });
    const { friction = 0, pegs = [], dividers = [] } = box;
    const material = { friction, frictionAir: 0, frictionStatic: friction ? 0.5 : 0 };
    const walls = slabs(box).map(({ center, width, height }) => {
      const { x, y } = times(center, scale);
      return Bodies.rectangle(x, y, width * scale, height * scale, { isStatic: true });
    });
    for (const { center, radius } of pegs) {
      const { x, y } = times(center, scale);
      walls.push(Bodies.circle(x, y, radius * scale, { isStatic: true }));
    }
    // It has no segments, so a divider is a box one pixel thick.
    for (const { start, end } of dividers) {
      const { x, y } = times(Vector.add(start, end), scale / 2);
      const length = scale * Vector.magnitude(Vector.sub(end, start));
      const angle = Vector.angle(start, end);
      walls.push(Bodies.rectangle(x, y, length, 1, { isStatic: true, angle }));
    }
    const bodies = box.balls.map(({ center, velocity }) => {
      const { x, y } = times(center, scale);
      const options = {
        ...material,
        restitution: box.restitution,
        ...(!friction && { inertia: Infinity }),
      };
      const body = Bodies.circle(x, y, RADIUS_IN_PIXELS, options);
      // Its velocities are per step, not per second.
      Body.setVelocity(body, times(velocity, scale * FRAME_SECONDS));
      return body;
    });
    for (const wall of walls) Object.assign(wall, material);
    Composite.add(engine.world, [...walls, ...bodies]);
    return {
      step() {
        Engine.update(engine, 1000 * FRAME_SECONDS);
        return 'complete';
      },
      read: () =>
        bodies.map((body) => ({
          center: times(body.position, 1 / scale),
          velocity: times(Body.getVelocity(body), 1 / (scale * FRAME_SECONDS)),
        })),
      setVelocity: (index, velocity) =>
        Body.setVelocity(bodies[index] as Matter.Body, times(velocity, scale * FRAME_SECONDS)),
      free() {},
    };
  },
};
