import { FRAME_SECONDS, type Box, type Run } from '../../engines/types.ts';
import { slabs } from '../stand-ins.ts';
import { b2, take } from './module.ts';

// The number that Box2D's own examples use.
const SUB_STEPS = 4;

export function run(box: Box): Run {
  const settings = b2.b2DefaultWorldDef();
  settings.gravity.Set(0, box.gravity);
  // Below this speed nothing bounces: wrong for a gas, but it lets a pile settle.
  if (box.gravity === 0) settings.restitutionThreshold = 0;
  const world = b2.b2CreateWorld(settings);

  const shape = b2.b2DefaultShapeDef();
  shape.material.friction = box.friction ?? 0;
  shape.material.restitution = box.restitution;
  const body = b2.b2DefaultBodyDef();
  for (const { center, width, height } of slabs(box)) {
    body.position.Set(center.x, center.y);
    const slab = b2.b2MakeBox(width / 2, height / 2);
    b2.b2CreatePolygonShape(b2.b2CreateBody(world, body), shape, slab);
    slab.delete();
  }

  body.position.Set(0, 0);
  const ground = b2.b2CreateBody(world, body);
  const segment = new b2.b2Segment();
  for (const { start, end } of box.dividers ?? []) {
    segment.point1.Set(start.x, start.y);
    segment.point2.Set(end.x, end.y);
    b2.b2CreateSegmentShape(ground, shape, segment);
  }
  const circle = new b2.b2Circle();
  for (const { center, radius } of box.pegs ?? []) {
    circle.center.Set(center.x, center.y);
    circle.radius = radius;
    b2.b2CreateCircleShape(ground, shape, circle);
  }

  circle.center.Set(0, 0);
  circle.radius = box.radius;
  body.type = b2.b2BodyType.b2_dynamicBody;
  const ids = box.balls.map(({ center, velocity }) => {
    body.position.Set(center.x, center.y);
    body.linearVelocity.Set(velocity.x, velocity.y);
    // Bullets pass through each other, so only the cue ball is one.
    body.isBullet = box.cloth !== undefined && velocity.x !== 0;
    const id = b2.b2CreateBody(world, body);
    b2.b2CreateCircleShape(id, shape, circle);
    return id;
  });
  for (const handle of [settings, shape, body, segment, circle]) handle.delete();

  return {
    step() {
      b2.b2World_Step(world, FRAME_SECONDS, SUB_STEPS);
      return 'complete';
    },
    read: () =>
      ids.map((id) => ({
        center: take(b2.b2Body_GetPosition(id)),
        velocity: take(b2.b2Body_GetLinearVelocity(id)),
      })),
    setVelocity(index, { x, y }) {
      const [id, vector] = [ids[index], new b2.b2Vec2(x, y)];
      if (id) b2.b2Body_SetLinearVelocity(id, vector);
      vector.delete();
    },
    free: () => b2.b2DestroyWorld(world),
  };
}
