import type { Vec } from '@carom/core';
import createBox2D from 'box2d3-wasm';
import type { Swept } from '../../engines/types.ts';
import { polylineSegments } from '../stand-ins.ts';

// In Node this is the build with SIMD. Like every other engine here, it gets one thread.
export const b2 = await createBox2D({ pthreadCount: 0 });

// The package exports no types by name.
export type Vector = InstanceType<typeof b2.b2Vec2>;
export type WorldId = ReturnType<typeof b2.b2CreateWorld>;

/** Copies a vector out of WebAssembly's memory, and frees it there. */
export function take(vector: Vector): Vec {
  const { x, y } = vector;
  vector.delete();
  return { x, y };
}

/** Box2D casts only through a world, so each shape gets one of its own. */
export function worldWith(shape: Swept): WorldId {
  const world = b2.b2CreateWorld(b2.b2DefaultWorldDef());
  const ground = b2.b2CreateBody(world, b2.b2DefaultBodyDef());
  const definition = b2.b2DefaultShapeDef();
  if (shape.kind === 'circle') {
    const circle = new b2.b2Circle();
    circle.center.Set(shape.center.x, shape.center.y);
    circle.radius = shape.radius;
    b2.b2CreateCircleShape(ground, definition, circle);
    return world;
  }
  // Separate segments, because a chain blocks on one side only.
  for (const [start, end] of polylineSegments(shape)) {
    const segment = new b2.b2Segment();
    segment.point1.Set(start.x, start.y);
    segment.point2.Set(end.x, end.y);
    b2.b2CreateSegmentShape(ground, definition, segment);
  }
  b2.b2World_RebuildStaticTree(world);
  return world;
}
