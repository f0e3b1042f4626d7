import type { Stage } from '../state/stage.ts';
import type { Cluster } from './clusters.ts';
import { wallsTouching } from './contacts.ts';

/** Keeps track of which balls of a resolved cluster are resting on a wall. */
export function noteRest(stage: Stage, { balls, touches }: Cluster): void {
  for (const index of balls) stage.balls.body(index).hasRebounded = false;
  for (const touch of touches) {
    if (!touch.isWall || touch.isFast) continue;
    const body = stage.balls.body(touch.ball);
    body.isResting = body.hasRebounded = true;
  }
  for (const touch of touches) {
    if (!touch.isFast) continue;
    wake(stage, touch.ball);
    if (!touch.isWall) wake(stage, touch.other);
  }
}

function wake(stage: Stage, index: number): void {
  const body = stage.balls.body(index);
  body.isResting &&= isSunk(stage, index);
}

/** Does the ball lie within the skin of a wall, or deeper? */
export function isSunk(stage: Stage, index: number): boolean {
  return wallsTouching(stage, index).some((touch) => touch.gap < -touch.closed);
}
