import type { Vec } from '../../../types.ts';
import type { Scene, SceneBall, SceneObstacle } from '../../types.ts';
import type { ByteWriter } from '../bytes.ts';
import { HAS_GRAVITY, HAS_RESTITUTION, HAS_SPIN, HAS_TITLE, HAS_VIEW, KINDS } from './layout.ts';

function writeVec(out: ByteWriter, { x, y }: Vec): void {
  out.number(x);
  out.number(y);
}

function writeBall(out: ByteWriter, ball: SceneBall): void {
  writeVec(out, ball.center);
  out.number(ball.radius);
  writeVec(out, ball.velocity);
  // No ball has mass 0, so it stands for a mass left out.
  out.number(ball.mass ?? 0);
}

function writeObstacle(out: ByteWriter, obstacle: SceneObstacle): void {
  const spin = obstacle.spinDegPerSec;
  out.count(KINDS.indexOf(obstacle.kind) + (spin === undefined ? 0 : HAS_SPIN));
  if (obstacle.kind === 'segment') {
    writeVec(out, obstacle.start);
    writeVec(out, obstacle.end);
  } else {
    writeVec(out, obstacle.center);
    out.number(obstacle.radius);
  }
  if (obstacle.kind === 'arc') {
    out.number(obstacle.startDeg);
    out.number(obstacle.endDeg);
  }
  if (spin !== undefined) out.number(spin);
}

/** The body of a version 1 link. */
export function writeVersion1(out: ByteWriter, scene: Scene): void {
  const { title, view, balls, obstacles, gravity, restitution } = scene;
  out.count(
    (title === undefined ? 0 : HAS_TITLE) +
      (view === undefined ? 0 : HAS_VIEW) +
      (gravity === undefined ? 0 : HAS_GRAVITY) +
      (restitution === undefined ? 0 : HAS_RESTITUTION),
  );
  if (title !== undefined) out.text(title);
  if (view) for (const value of [view.x, view.y, view.width, view.height]) out.number(value);
  out.count(balls.length);
  for (const ball of balls) writeBall(out, ball);
  out.count(obstacles.length);
  for (const obstacle of obstacles) writeObstacle(out, obstacle);
  if (gravity) writeVec(out, gravity);
  if (restitution !== undefined) out.number(restitution);
}
