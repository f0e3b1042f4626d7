import { type Impact, type Rect, type Scene, type SceneObstacle } from '@carom/core';
import { crosses } from './referee.ts';
import { fly, partBalls, partFromObstacle } from './respond.ts';
import { isNear, visitNearPairs } from './nearby.ts';

/** What one frame did. */
export interface Stepped {
  readonly scene: Scene;
  readonly impacts: Impact[];
  /** The balls whose centre went through an obstacle. */
  readonly through: number[];
}

function turned(obstacle: SceneObstacle, seconds: number): SceneObstacle {
  if (obstacle.kind !== 'arc' || !obstacle.spinDegPerSec) return obstacle;
  const turn = obstacle.spinDegPerSec * seconds;
  return { ...obstacle, startDeg: obstacle.startDeg + turn, endDeg: obstacle.endDeg + turn };
}

/** One frame of the naive method, ending at `time`: move all, then undo the overlaps that are found. */
export function stepScene(
  before: Scene,
  boxes: readonly Rect[],
  seconds: number,
  time: number,
): Stepped {
  const { gravity = { x: 0, y: 0 }, restitution = 1 } = before;
  const balls = before.balls.map((ball) => fly(ball, gravity, seconds));
  const obstacles = before.obstacles.map((obstacle) => turned(obstacle, seconds));
  const impacts: Impact[] = [];
  const through: number[] = [];

  visitNearPairs(balls, (a, b, ball, index) => {
    const blow = partBalls(a, b, restitution);
    if (blow) impacts.push({ time, ball, other: { kind: 'ball', index }, ...blow });
  });
  balls.forEach((body, ball) => {
    const from = before.balls[ball]?.center ?? body.center;
    const near: [now: SceneObstacle, then: SceneObstacle][] = [];
    boxes.forEach((box, index) => {
      const obstacle = obstacles[index];
      if (!obstacle || !isNear(box, from, body.center, body.radius)) return;
      near.push([obstacle, before.obstacles[index] ?? obstacle]);
      const blow = partFromObstacle(body, obstacle, restitution);
      if (blow) impacts.push({ time, ball, other: { kind: 'obstacle', index }, ...blow });
    });
    // A spinning arc counts only if it was in the way at both ends of the frame.
    if (near.some((both) => both.every((shape) => crosses(from, body.center, shape))))
      through.push(ball);
  });
  return { scene: { ...before, balls, obstacles }, impacts, through };
}
