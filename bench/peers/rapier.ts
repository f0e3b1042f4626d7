import RAPIER, { type Collider, type ColliderDesc } from '@dimforge/rapier2d-compat';
import { FRAME_SECONDS, type Adapter, type Swept } from '../engines/types.ts';
import { polylinePoints, slabs } from './stand-ins.ts';

await RAPIER.init();

const STILL = { x: 0, y: 0 };

function describe(shape: Swept): ColliderDesc {
  if (shape.kind === 'circle') {
    return RAPIER.ColliderDesc.ball(shape.radius).setTranslation(shape.center.x, shape.center.y);
  }
  return RAPIER.ColliderDesc.polyline(
    new Float32Array(polylinePoints(shape).flatMap(({ x, y }) => [x, y])),
  );
}

export const adapter: Adapter = {
  sweeper(shapes, ballRadius) {
    const world = new RAPIER.World(STILL);
    const obstacles = shapes.map((shape) => world.createCollider(describe(shape)));
    const ball = world.createCollider(RAPIER.ColliderDesc.ball(ballRadius));
    const blank = [{ ...STILL }, { ...STILL }, { ...STILL }, { ...STILL }] as const;
    const reused = new RAPIER.ColliderShapeCastHit(ball, 0, ...blank);
    return (query, answer) => {
      ball.setTranslation(query.ball.center);
      const obstacle = obstacles[query.target] as Collider;
      // Quicker than `castShape`, which copies the shape into WebAssembly on each call.
      const hit = obstacle.castCollider(STILL, ball, query.motion, 0, 1, true, reused);
      if (!hit) return false;
      answer.t = hit.time_of_impact;
      answer.normalX = hit.normal1.x;
      answer.normalY = hit.normal1.y;
      return true;
    };
  },

  run(box) {
    const world = new RAPIER.World({ x: 0, y: box.gravity });
    world.timestep = FRAME_SECONDS;
    const finish = (collider: ColliderDesc): ColliderDesc =>
      collider.setFriction(box.friction ?? 0).setRestitution(box.restitution);
    for (const { center, width, height } of slabs(box)) {
      const slab = RAPIER.ColliderDesc.cuboid(width / 2, height / 2);
      world.createCollider(finish(slab.setTranslation(center.x, center.y)));
    }
    for (const peg of box.pegs ?? []) world.createCollider(finish(describe(peg)));
    for (const { start, end } of box.dividers ?? []) {
      world.createCollider(finish(RAPIER.ColliderDesc.segment(start, end)));
    }
    const bodies = box.balls.map(({ center, velocity, radius }) => {
      const body = world.createRigidBody(
        RAPIER.RigidBodyDesc.dynamic()
          .setTranslation(center.x, center.y)
          .setLinvel(velocity.x, velocity.y)
          .setCcdEnabled(box.cloth !== undefined),
      );
      body.lockRotations(!box.friction, false);
      world.createCollider(finish(RAPIER.ColliderDesc.ball(radius)), body);
      return body;
    });
    return {
      step() {
        // `world.step` is this call, and then a search of every body for torn soft ones.
        world.physicsPipeline.step(
          world.gravity,
          world.integrationParameters,
          world.islands,
          world.broadPhase,
          world.narrowPhase,
          world.bodies,
          world.colliders,
          world.softBodies,
          world.impulseJoints,
          world.multibodyJoints,
          world.ccdSolver,
        );
        return 'complete';
      },
      read: () => bodies.map((body) => ({ center: body.translation(), velocity: body.linvel() })),
      setVelocity: (index, velocity) => bodies[index]?.setLinvel(velocity, false),
      free: () => world.free(),
    };
  },
};
