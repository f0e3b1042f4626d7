import { overlap, passThrough, vec } from '@carom/core';
import type { Contact, Impact, Scene, Surface, Vec } from '@carom/core';
import type { SceneWall } from '../walls.ts';
import { inertiaOf, RADIANS, type Body } from './body.ts';

type Blow = Pick<Impact, 'point' | 'normal' | 'impulse'>;

function surfaceOf(thing: Surface, or: Surface): Required<Surface> {
  return {
    restitution: thing.restitution ?? or.restitution ?? 1,
    friction: thing.friction ?? or.friction ?? 0,
    rollingFriction: thing.rollingFriction ?? or.rollingFriction ?? 0,
  };
}

/** The speed along `tangent` that spin gives to a ball's rim, on the side that `normal` points from. */
const rimSpeed = ({ spinDegPerSec = 0, radius }: Body): number => -spinDegPerSec * RADIANS * radius;
/** How much an impulse of 1 along the rim changes the rim's speed. */
const give = (body: Body): number => (1 + 1 / inertiaOf(body)) / (body.mass ?? 1);
const limited = (wanted: number, most: number): number => Math.max(-most, Math.min(most, wanted));

/** Strikes a ball on its rim, with `along` the normal and `across` it. */
function strike(body: Body, normal: Vec, along: number, across: number): void {
  const mass = body.mass ?? 1;
  body.velocity = vec.addScaled(body.velocity, normal, along / mass);
  if (across === 0) return;
  body.velocity = vec.addScaled(body.velocity, vec.rotate(normal, 90), across / mass);
  body.spinDegPerSec =
    (body.spinDegPerSec ?? 0) - across / (inertiaOf(body) * mass * body.radius) / RADIANS;
}

/** Pushes two balls apart if they overlap, and bounces them if they also approach. */
export function partBalls(a: Body, b: Body, scene: Scene): Blow | null {
  const [contact] = overlap(a, { kind: 'circle', center: b.center, radius: b.radius });
  if (!contact || passThrough(a, b)) return null;
  const { point, normal, depth } = contact;
  const [massA, massB] = [a.mass ?? 1, b.mass ?? 1];
  const reduced = (massA * massB) / (massA + massB);
  a.center = vec.addScaled(a.center, normal, (depth * reduced) / massA);
  b.center = vec.addScaled(b.center, normal, (-depth * reduced) / massB);

  const [ofA, ofB] = [surfaceOf(a, scene), surfaceOf(b, scene)];
  const relative = vec.sub(a.velocity, b.velocity);
  const impulse =
    -(1 + Math.min(ofA.restitution, ofB.restitution)) * reduced * vec.dot(relative, normal);
  if (impulse <= 0) return null;
  const slip = vec.dot(relative, vec.rotate(normal, 90)) + rimSpeed(a) + rimSpeed(b);
  const across = limited(
    -slip / (give(a) + give(b)),
    Math.min(ofA.friction, ofB.friction) * impulse,
  );
  strike(a, normal, impulse, across);
  strike(b, vec.scale(normal, -1), impulse, across);
  return { point, normal, impulse };
}

/** Pushes a ball out of a wall by the shortest way, which may be to the wrong side. */
export function partFromWall(
  ball: Body,
  wall: SceneWall,
  { point, normal, depth }: Pick<Contact, 'point' | 'normal' | 'depth'>,
  surfaceVelocity: Vec,
  scene: Scene,
): Blow | null {
  ball.center = vec.addScaled(ball.center, normal, depth);
  const relative = vec.sub(ball.velocity, surfaceVelocity);
  const closing = -vec.dot(relative, normal);
  if (closing <= 0) return null;
  const { restitution, friction, rollingFriction } = surfaceOf(wall, surfaceOf(ball, scene));
  const mass = ball.mass ?? 1;
  const impulse = ((1 + restitution) * closing + (wall.kick ?? 0)) * mass;
  const tangent = vec.rotate(normal, 90);
  const sideways = vec.dot(relative, tangent);
  const across = limited(-(sideways + rimSpeed(ball)) / give(ball), friction * impulse);
  strike(ball, normal, impulse, across);

  const rolling = sideways + across / mass;
  const lost = limited(rolling, (rollingFriction * impulse) / mass);
  const slips = friction > 0 && Math.abs(across) === friction * impulse;
  if (lost !== 0 && !slips) {
    ball.velocity = vec.addScaled(ball.velocity, tangent, -lost);
    if (ball.spinDegPerSec) ball.spinDegPerSec *= 1 - lost / rolling;
  }
  return { point, normal, impulse };
}
