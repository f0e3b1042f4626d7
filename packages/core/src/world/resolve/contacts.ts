import type { Feature } from '../../features/feature.ts';
import { ONE_MOMENT, SAME_WALL } from '../../math/touch.ts';
import { StraightPath } from '../../paths/straight.ts';
import { CircleCollider } from '../../shapes/circle.ts';
import { Corridor } from '../../spatial/corridor.ts';
import { setTolerance } from '../../sweep/blocking.ts';
import { visitNearest } from '../../sweep/contacts.ts';
import { Neighbourhood } from '../grid/neighbourhood.ts';
import { facePair } from '../predict/pairs.ts';
import { MEETS_WALL } from '../state/forecast.ts';
import { Mover } from '../state/mover.ts';
import type { Stage } from '../state/stage.ts';
import { Touch } from '../touch.ts';

// What a ball touches at the stage's present moment.

const path = new StraightPath();
const disc = new CircleCollider();
const corridor = new Corridor();
const near = new Neighbourhood();
const ball = new Mover();
const other = new Mover();

/** The gap that still counts as closed: one moment, and what the clock's last digit moves the balls. */
function closedGap(touch: Touch, radii: number, now: number): number {
  return ONE_MOMENT * radii + 2 * Number.EPSILON * now * touch.speeds;
}

function pairTouch(stage: Stage, touch: Touch): Touch {
  facePair(ball, other, disc, path);
  path.at = 0;
  path.place();
  disc.outer.measure(path);
  touch.ofBalls(path, ball, other, stage.resting.gravity);
  touch.closed = closedGap(touch, ball.radius + other.radius, stage.now) + path.tolerance;
  touch.isFast = stage.resting.isFast(touch);
  return touch;
}

function faceWall(stage: Stage, index: number): void {
  const wall = stage.wall(index);
  wall.turnTo(stage.now, 0);
  path.x = path.x0 = ball.x;
  path.y = path.y0 = ball.y;
  path.vx = ball.vx;
  path.vy = ball.vy;
  path.radius = ball.radius;
  path.aim();
  setTolerance(path, wall.outline);
}

function wallTouch(stage: Stage, index: number, feature: Feature, touch: Touch): Touch {
  touch.ofWall(path, ball, stage.wall(index), feature, stage.balls.gx, stage.balls.gy);
  touch.other = index;
  touch.closed = closedGap(touch, ball.radius, stage.now) + path.tolerance;
  touch.isFast = stage.resting.isFast(touch);
  return touch;
}

/** Fills in the contact that a ball's forecast names. */
export function forecastTouch(stage: Stage, index: number, touch: Touch): Touch {
  const { balls, now } = stage;
  const body = balls.body(index);
  balls.read(index, now, ball);
  if (body.kind === MEETS_WALL) {
    const feature = stage.wall(body.other).outline.features[body.detail] as Feature;
    faceWall(stage, body.other);
    feature.measure(path);
    wallTouch(stage, body.other, feature, touch);
  } else {
    balls.read(body.other, now, other);
    pairTouch(stage, touch);
  }
  touch.isFast = body.isFast;
  return touch;
}

/** The other balls that a ball touches or overlaps. */
export function ballsTouching(stage: Stage, index: number): Touch[] {
  const { balls, now } = stage;
  balls.read(index, now, ball);
  near.find(stage, ball);
  const touches: Touch[] = [];
  for (let i = 0; i < near.count; i++) {
    balls.read(near.balls[i] as number, now, other);
    const reach = 1.001 * (ball.radius + other.radius);
    const isFar = (other.x - ball.x) ** 2 + (other.y - ball.y) ** 2 > reach * reach;
    if (isFar || other.index === index) continue;
    const touch = pairTouch(stage, new Touch());
    if (touch.gap <= touch.closed) touches.push(touch);
  }
  return touches;
}

/** The walls that a ball touches or overlaps, deepest first. */
export function wallsTouching(stage: Stage, index: number): Touch[] {
  stage.balls.read(index, stage.now, ball);
  corridor.x = ball.x;
  corridor.y = ball.y;
  corridor.radius = ball.radius;
  const touches: Touch[] = [];
  stage.tree.search(corridor, {
    visit(wall: number): void {
      faceWall(stage, wall);
      visitNearest(path, stage.wall(wall).outline, (feature) => {
        if (path.height > 1.001 * ball.radius + path.tolerance) return;
        const touch = wallTouch(stage, wall, feature, new Touch());
        if (touch.gap <= touch.closed) touches.push(touch);
      });
    },
  });
  return touches.sort((a, b) => a.gap - b.gap || a.other - b.other);
}

/** Are these one contact? Two walls that join under a ball give it one push, not two. */
export function isSame(a: Touch, b: Touch): boolean {
  if (a.isWall !== b.isWall) return false;
  if (a.isWall) {
    return (
      a.ball === b.ball && a.wallSpeed === b.wallSpeed && a.nx * b.nx + a.ny * b.ny >= SAME_WALL
    );
  }
  return (a.ball === b.ball && a.other === b.other) || (a.ball === b.other && a.other === b.ball);
}
