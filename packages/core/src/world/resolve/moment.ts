import { timeToRise } from '../../math/quadratic.ts';
import { ONE_MOMENT } from '../../math/touch.ts';
import { MEETS_BALL, MEETS_WALL, type Forecast } from '../state/forecast.ts';
import { Mover } from '../state/mover.ts';
import type { Stage } from '../state/stage.ts';
import { Touch } from '../touch.ts';
import { byBall, gatherClusters, type Cluster } from './clusters.ts';
import { forecastTouch } from './contacts.ts';

// One event is one round: every contact that is closing at this moment is resolved, cluster by
// cluster. Contacts that this sets closing come due at once, and are the next round. That gives
// Newton's cradle and a symmetric break, whatever the order of the balls.

const ball = new Mover();

// Nearly every moment is one contact. Its records are reused, since garbage sweeps the balls out of the cache.
const first = new Touch();
const ballAndWall: [Cluster] = [{ balls: [0], touches: [first] }];
const twoBalls: [Cluster] = [{ balls: [0, 0], touches: [first] }];

function loneCluster(): Cluster[] {
  const clusters = first.isWall ? ballAndWall : twoBalls;
  const { balls } = clusters[0];
  balls[0] = first.ball;
  if (!first.isWall) balls[1] = first.other;
  return clusters;
}

/** Is a ball's forecast a contact that still stands? */
export function expectsContact({ balls }: Stage, index: number): boolean {
  const { kind, other, detail } = balls.body(index);
  return kind === MEETS_WALL || (kind === MEETS_BALL && balls.changes(other) === detail);
}

/** Puts a ball on the wall it expects by its own flight time, which is finer than the clock. */
function land(stage: Stage, index: number): void {
  const body = stage.balls.body(index);
  if (body.kind !== MEETS_WALL) return;
  body.isResting ||= !body.isFast;
  stage.balls.readAfter(index, body.flight, ball);
  stage.balls.write(ball, stage.now);
}

/** The clusters of the moment at which this ball's contact comes due, on loan until the next call. */
export function clustersAt(stage: Stage, index: number): Cluster[] {
  const { balls, queue, now } = stage;
  const { gravity } = stage.resting;
  land(stage, index);
  forecastTouch(stage, index, first);
  const moment = first.speeds > 0 ? timeToRise(first.closed, first.speeds, gravity) : 0;
  const body = balls.body(index);
  const twin = !first.isWall && expectsOnly(balls.body(first.other), index) ? first.other : -1;
  if (!body.isTied && !queue.hasOthersBy(now + moment, twin)) return loneCluster();

  const seeds = queue.dueBy(now + moment);
  const due = seeds.slice(1).filter((seed) => {
    balls.read(seed, now, ball);
    const wait = queue.timeOf(seed) - now;
    const travel = wait * (Math.abs(ball.vx) + Math.abs(ball.vy) + gravity * wait);
    return expectsContact(stage, seed) && travel <= ONE_MOMENT * ball.radius;
  });
  for (const seed of due) land(stage, seed);
  const others = due.map((seed) => forecastTouch(stage, seed, new Touch()));
  const known = others.filter((touch) => touch.isWall || touch.gap <= touch.closed);
  return gatherClusters(stage, seeds, byBall([first, ...known]), 'closing');
}

/** Often both balls of a pair have forecast their meeting, which makes it no less simple. */
function expectsOnly({ kind, other, isTied }: Forecast, partner: number): boolean {
  return kind === MEETS_BALL && other === partner && !isTied;
}
