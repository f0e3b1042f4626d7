import {
  createWorld,
  outlineShapes,
  vec,
  type Impact,
  type Scene,
  type SceneBall,
  type SceneObstacle,
  type Shape,
  type Vec,
  type Wall,
} from '@carom/core';
import { expect } from 'vitest';
import { clearance } from './distance.ts';
import { pens } from './pens.ts';
import { pick, type Random } from './random.ts';
import { at, box } from './shapes.ts';

export const body = (
  x: number,
  y: number,
  radius: number,
  vx = 0,
  vy = 0,
  mass?: number,
): SceneBall => ({
  center: at(x, y),
  radius,
  velocity: at(vx, vy),
  ...(mass !== undefined && { mass }),
});

export const sceneOf = (
  balls: SceneBall[],
  obstacles: SceneObstacle[] = [],
  rest: Partial<Scene> = {},
): Scene => ({ version: 1, balls, obstacles, ...rest });

/** A world that keeps its impacts, and whose `run` must complete. */
export function watched(scene: Scene) {
  const impacts: Impact[] = [];
  const world = createWorld(scene, { onImpact: (impact) => impacts.push(impact) });
  const run = (seconds: number) => {
    expect(world.advance(seconds).status).toBe('complete');
    return world.snapshot().balls;
  };
  return { world, impacts, run };
}

/** Of motion, of spin about both kinds of axis, and of height. */
export const energyOf = ({ balls, gravity = at(0, 0) }: Scene) =>
  balls.reduce((sum, ball) => {
    const { mass = 1, inertia = 0.4, spinDegPerSec = 0, roll = at(0, 0), velocity } = ball;
    const rim = ball.turns === false ? 0 : (spinDegPerSec * Math.PI * ball.radius) / 180;
    const squares = vec.dot(velocity, velocity) + inertia * (rim ** 2 + vec.dot(roll, roll));
    return sum + mass * (squares / 2 - vec.dot(gravity, ball.center));
  }, 0);

/** All the shapes that block every ball from both sides. */
export function solidShapesOf({ obstacles, outlines = [] }: Scene): Shape[] {
  const blocks = ({ sensor, oneWay }: Wall) => !sensor && !oneWay;
  return [...obstacles.filter(blocks), ...outlines.filter(blocks).flatMap(outlineShapes)];
}

export const momentumOf = ({ balls }: Scene): Vec =>
  balls.reduce((sum, { mass = 1, velocity }) => vec.addScaled(sum, velocity, mass), at(0, 0));

/** The deepest overlap, with a ball or an obstacle, as a fraction of the smaller radius. */
export function worstOverlap(scene: Scene): number {
  const left = ({ center, radius }: SceneBall) => center.x - radius;
  const balls = [...scene.balls].sort((a, b) => left(a) - left(b));
  const obstacles = solidShapesOf(scene);
  let worst = 0;
  balls.forEach((a, i) => {
    worst = Math.max(worst, 1 - clearance(obstacles, a.center) / a.radius);
    for (let j = i + 1, b = balls[j]; b && left(b) <= a.center.x + a.radius; b = balls[++j]) {
      const apart = Math.hypot(a.center.x - b.center.x, a.center.y - b.center.y);
      worst = Math.max(worst, (a.radius + b.radius - apart) / Math.min(a.radius, b.radius));
    }
  });
  return worst;
}

/** Balls of radius 1 and speed 1, on a jittered lattice in a square box. */
export function gas(
  across: number,
  packing: number,
  random: Random,
  rest: Partial<Scene> = {},
): Scene {
  const pitch = Math.sqrt(Math.PI / packing);
  const place = (cell: number) => (cell + 0.5) * pitch + random(-0.4, 0.4) * (pitch - 2);
  const balls = Array.from({ length: across * across }, (_, i) => {
    const { x, y } = vec.fromDeg(random(0, 360));
    return body(place(i % across), place(Math.floor(i / across)), 1, x, y);
  });
  return sceneOf(balls, box(across * pitch, across * pitch), rest);
}

/** Balls of mixed size and mass in a closed pen, clear of everything. */
export function randomWorld(random: Random) {
  const pen = pick(random, pens);
  const obstacles: SceneObstacle[] = [...pen.walls];
  const hasSpin = pen.name === 'ring' && random() < 0.7;
  if (hasSpin) {
    const spinDegPerSec = random(-200, 200);
    obstacles.push({
      kind: 'arc',
      center: at(0, 0),
      radius: 25,
      startDeg: 0,
      endDeg: random(0, 330),
      spinDegPerSec,
    });
  }
  const balls: SceneBall[] = [];
  const count = pick(random, [1, 2, 5, 14, 25]);
  for (let tries = 0; balls.length < count && tries < 5000; tries++) {
    const speed = pick(random, [0, 1, 50, 300]);
    const radius = random() < 0.1 ? random(4, 9) : random(0.7, 3);
    const next = body(
      random(-70, 200),
      random(-50, 80),
      radius,
      random(-speed, speed),
      random(-speed, speed),
      10 ** random(-0.7, 0.7),
    );
    const isClear = balls.every(
      (one) => vec.distance(one.center, next.center) > one.radius + radius,
    );
    if (isClear && pen.holds(next.center) && clearance(obstacles, next.center) > radius)
      balls.push(next);
  }
  const gravity = pick(random, [at(0, 0), at(0, 200), vec.fromDeg(random(0, 360), 300)]);
  const restitution = pick(random, [0, 0.3, 0.8, 1, 1]);
  return { scene: sceneOf(balls, obstacles, { gravity, restitution }), holds: pen.holds };
}
