import {
  overlap,
  vec,
  type Impact,
  type SceneBall,
  type SceneObstacle,
  type Vec,
} from '@carom/core';

/** A ball that a frame may change. */
export type Body = { -readonly [Key in keyof SceneBall]: SceneBall[Key] };
type Blow = Pick<Impact, 'point' | 'normal' | 'impulse'>;

/** Moves a ball through one frame, blind to all that is in its way. */
export function fly(ball: SceneBall, gravity: Vec, seconds: number): Body {
  const mean = vec.addScaled(ball.velocity, gravity, seconds / 2);
  return {
    ...ball,
    center: vec.addScaled(ball.center, mean, seconds),
    velocity: vec.addScaled(ball.velocity, gravity, seconds),
  };
}

/** Pushes two balls apart if they overlap, and bounces them if they also approach. */
export function partBalls(a: Body, b: Body, restitution: number): Blow | null {
  const [contact] = overlap(a, { kind: 'circle', center: b.center, radius: b.radius });
  if (!contact) return null;
  const { point, normal, depth } = contact;
  const [massA, massB] = [a.mass ?? 1, b.mass ?? 1];
  const reduced = (massA * massB) / (massA + massB);
  a.center = vec.addScaled(a.center, normal, (depth * reduced) / massA);
  b.center = vec.addScaled(b.center, normal, (-depth * reduced) / massB);
  const impulse = (1 + restitution) * reduced * vec.dot(vec.sub(b.velocity, a.velocity), normal);
  if (impulse <= 0) return null;
  a.velocity = vec.addScaled(a.velocity, normal, impulse / massA);
  b.velocity = vec.addScaled(b.velocity, normal, -impulse / massB);
  return { point, normal, impulse };
}

function surfaceVelocity(obstacle: SceneObstacle, point: Vec): Vec {
  if (obstacle.kind !== 'arc') return { x: 0, y: 0 };
  const spin = ((obstacle.spinDegPerSec ?? 0) * Math.PI) / 180;
  return vec.scale(vec.rotate(vec.sub(point, obstacle.center), 90), spin);
}

/** Pushes a ball out of an obstacle by the shortest way, which may be to the wrong side. */
export function partFromObstacle(
  ball: Body,
  obstacle: SceneObstacle,
  restitution: number,
): Blow | null {
  const [contact] = overlap(ball, obstacle);
  if (!contact) return null;
  const { point, normal, depth } = contact;
  ball.center = vec.addScaled(ball.center, normal, depth);
  const closing = vec.dot(vec.sub(surfaceVelocity(obstacle, point), ball.velocity), normal);
  if (closing <= 0) return null;
  ball.velocity = vec.addScaled(ball.velocity, normal, (1 + restitution) * closing);
  return { point, normal, impulse: (1 + restitution) * closing * (ball.mass ?? 1) };
}
