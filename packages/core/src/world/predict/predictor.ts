import { timeToRise } from '../../math/quadratic.ts';
import { Neighbourhood } from '../grid/neighbourhood.ts';
import { CROSSING, LOOK_AGAIN, MEETS_BALL } from '../state/forecast.ts';
import { Mover } from '../state/mover.ts';
import type { Stage } from '../state/stage.ts';
import { isOnOpenGround } from './open-ground.ts';
import { offerPairs } from './pairs.ts';
import { Soonest } from './soonest.ts';
import { WallSearch } from './walls.ts';

/**
 * Forecasts a ball's next event. Keeping only the earliest is enough: whatever happens to the ball
 * before a later one, even the news that this one is stale, makes it look at everything again.
 */
export class Predictor {
  private readonly stage: Stage;
  private readonly walls: WallSearch;
  private readonly near = new Neighbourhood();
  private readonly ball = new Mover();
  private readonly soonest = new Soonest();

  constructor(stage: Stage) {
    this.stage = stage;
    this.walls = new WallSearch(stage);
  }

  /** Returns how many neighbours it had to look at. */
  predict(index: number): number {
    const { stage, ball, near, soonest } = this;
    const { balls, grid } = stage;
    balls.read(index, stage.now, ball);
    near.find(stage, ball);
    grid.findExit(near.seen, balls);

    soonest.reset();
    if (soonest.offer(grid.wait, Infinity)) {
      soonest.kind = CROSSING;
      soonest.detail = grid.side;
    }
    if (near.leashX !== Infinity) {
      const after = Math.min(
        timeToRise(near.leashX, Math.abs(near.seen.vx), Math.abs(balls.gx - grid.layout.gx)),
        timeToRise(near.leashY, Math.abs(near.seen.vy), Math.abs(balls.gy - grid.layout.gy)),
      );
      if (soonest.offer(after, Infinity)) soonest.kind = LOOK_AGAIN;
    }
    offerPairs(stage, ball, near, soonest);
    if (!isOnOpenGround(stage, index)) this.walls.offer(ball, soonest);

    if (soonest.kind === MEETS_BALL) soonest.detail = balls.changes(soonest.other);
    soonest.flight = stage.now - balls.storedAt(index) + soonest.after;
    balls.body(index).copy(soonest);
    stage.queue.set(index, stage.now + soonest.after);
    return near.count;
  }
}
