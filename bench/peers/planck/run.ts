import { BoxShape, CircleShape, EdgeShape, Settings, World } from 'planck';
import { FRAME_SECONDS, type Box, type Run } from '../../engines/types.ts';
import { slabs } from '../stand-ins.ts';

export function run(box: Box, { bullet }: { bullet: boolean }): Run {
  // Below this speed nothing bounces: wrong for a gas, but it lets a pile settle.
  if (box.gravity === 0) Settings.velocityThreshold = 0;
  const world = new World({ gravity: { x: 0, y: box.gravity } });
  const material = { density: 1, friction: box.friction ?? 0, restitution: box.restitution };
  for (const { center, width, height } of slabs(box)) {
    world.createBody(center).createFixture(new BoxShape(width / 2, height / 2), material);
  }
  for (const { center, radius } of box.pegs ?? []) {
    world.createBody(center).createFixture(new CircleShape(radius), material);
  }
  for (const { start, end } of box.dividers ?? []) {
    world.createBody().createFixture(new EdgeShape(start, end), material);
  }
  const bodies = box.balls.map(({ center, velocity, radius }) => {
    const body = world.createDynamicBody({
      position: center,
      linearVelocity: velocity,
      fixedRotation: !box.friction,
      bullet,
    });
    body.createFixture(new CircleShape(radius), material);
    return body;
  });
  return {
    step() {
      world.step(FRAME_SECONDS);
      return 'complete';
    },
    read: () =>
      bodies.map((body) => ({
        center: body.getPosition().clone(),
        velocity: body.getLinearVelocity().clone(),
      })),
    setVelocity: (index, velocity) => bodies[index]?.setLinearVelocity(velocity),
    free() {},
  };
}
