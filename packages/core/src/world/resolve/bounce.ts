import { Mover } from '../state/mover.ts';
import type { Stage } from '../state/stage.ts';
import type { Touch } from '../touch.ts';
import type { Cluster } from './clusters.ts';
import { Push, solveImpulses, type Pushed } from './impulses.ts';

/** What is left of a velocity below this fraction of it is rounding, with no real direction. */
const STOPPED = 1e-13;

const ball = new Mover();

function changeVelocity(stage: Stage, index: number, dx: number, dy: number): void {
  stage.balls.read(index, stage.now, ball);
  const before = Math.abs(ball.vx) + Math.abs(ball.vy);
  ball.vx += dx;
  ball.vy += dy;
  if (Math.abs(ball.vx) + Math.abs(ball.vy) <= STOPPED * before) ball.vx = ball.vy = 0;
  stage.balls.write(ball, stage.now);
}

/** A lone contact has a closed form. */
function pushOne(stage: Stage, touch: Touch, change: number): void {
  const first = 1 / stage.balls.body(touch.ball).mass;
  const second = touch.isWall ? 0 : 1 / stage.balls.body(touch.other).mass;
  const impulse = Math.max(change, 0) / (first + second);
  touch.impulse += impulse;
  changeVelocity(stage, touch.ball, impulse * first * touch.nx, impulse * first * touch.ny);
  if (touch.isWall) return;
  changeVelocity(stage, touch.other, -impulse * second * touch.nx, -impulse * second * touch.ny);
}

/** Gives each contact the change of speed it wants, times `factor`, unless a ball's would pass `most`. */
function pushAll(
  stage: Stage,
  { balls, touches }: Cluster,
  wanted: (touch: Touch) => number,
  factor: number,
  most: number,
): boolean {
  const pushed = new Map<number, Pushed>(
    balls.map((index) => [index, { lightness: 1 / stage.balls.body(index).mass, dx: 0, dy: 0 }]),
  );
  const pushes = touches.map((touch) => {
    const second = touch.isWall ? null : (pushed.get(touch.other) as Pushed);
    const push = new Push(pushed.get(touch.ball) as Pushed, second, touch.nx, touch.ny);
    push.wanted = wanted(touch);
    return push;
  });
  const changes = [...pushed.values()];
  if (!solveImpulses(pushes, changes)) return false;
  if (!changes.every(({ dx, dy }) => Math.abs(dx) + Math.abs(dy) <= most)) return false;
  touches.forEach((touch, i) => (touch.impulse += factor * (pushes[i] as Push).impulse));
  for (const [index, { dx, dy }] of pushed) changeVelocity(stage, index, factor * dx, factor * dy);
  return true;
}

/** Stops every contact of a cluster from closing, times 1 + restitution. False if nothing can. */
export function bounce(stage: Stage, cluster: Cluster, restitution: number): boolean {
  const { touches } = cluster;
  if (touches.length > 1) {
    return pushAll(stage, cluster, (touch) => touch.closing, 1 + restitution, Number.MAX_VALUE);
  }
  const touch = touches[0] as Touch;
  pushOne(stage, touch, (1 + restitution) * touch.closing);
  return true;
}

/**
 * The end that endless inelastic rounds would come to: nothing closing and nothing rebounding.
 * It overshoots by a hair, so that what rounding leaves over is parting.
 */
export function settle(stage: Stage, cluster: Cluster): boolean {
  const fastest = cluster.touches.reduce((most, touch) => Math.max(most, touch.closing), 0);
  const wanted = (touch: Touch): number => touch.closing + 1e-11 * fastest;
  return pushAll(stage, cluster, wanted, 1, Number.MAX_VALUE);
}

function closingNow(stage: Stage, touch: Touch): number {
  stage.balls.read(touch.ball, stage.now, ball);
  const closing = touch.wallSpeed - (ball.vx * touch.nx + ball.vy * touch.ny);
  if (touch.isWall) return closing;
  stage.balls.read(touch.other, stage.now, ball);
  return closing + ball.vx * touch.nx + ball.vy * touch.ny;
}

/** Sends balls that keep rebounding from a wall off it at the least speed that lets time pass. */
export function liftOff(stage: Stage, cluster: Cluster): void {
  const exitOf = (touch: Touch): number =>
    touch.isWall && !touch.isFast && stage.balls.body(touch.ball).hasRebounded
      ? stage.resting.leastExit(touch)
      : 0;
  const wanted = (touch: Touch): number => exitOf(touch) + closingNow(stage, touch);
  const pressed = cluster.touches.find((touch) => exitOf(touch) > 0 && wanted(touch) > 0);
  if (!pressed) return;
  if (cluster.touches.length === 1) pushOne(stage, pressed, wanted(pressed));
  // Between walls that are all but parallel, leaving both would shoot the ball out.
  else pushAll(stage, cluster, wanted, 1, 100 * wanted(pressed));
}
