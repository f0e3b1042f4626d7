import { type Scene, type SceneBall, type Shape, sweep, trace, type Vec, vec } from '@carom/core';
import type { Body, Frame } from '../code/body.ts';

/** What some code made of a scene's one second. */
export interface Outcome {
  /** The route of the ball's centre, from its start. */
  readonly path: readonly Vec[];
  /** Where the route ends. Faulty code may make it NaN. */
  readonly end: Vec;
  /** Given by code that only looks for the first hit, and stops there. */
  readonly first?: { readonly frame: number; readonly of: number; readonly t: number } | null;
  /** The walls that the code used, if they are not the scene's. */
  readonly standIns?: readonly Shape[];
}

export type Run = (scene: Scene) => Outcome;
export type Sweep = (ball: SceneBall, v: Vec, shape: Shape) => number | null;

/** Two routes closer than this, in the scene's units, look and count as the same. */
const SAME_WITHIN = 0.01;

export function ballOf({ balls: [ball] }: Scene): SceneBall {
  if (!ball) throw new Error('An exhibit needs a ball');
  return ball;
}

export function shapeOf({ obstacles: [shape] }: Scene): Shape {
  if (!shape) throw new Error('An exhibit needs an obstacle');
  return shape;
}

export function asKind<Kind extends Shape['kind']>(
  kind: Kind,
  shape: Shape,
): Extract<Shape, { kind: Kind }> {
  const fits = (each: Shape): each is Extract<Shape, { kind: Kind }> => each.kind === kind;
  if (!fits(shape)) throw new Error(`This code sweeps a ${kind}, not a ${shape.kind}`);
  return shape;
}

/** Sweeps frame after frame, and stops at the first hit. */
export function untilHit(sweepOnce: Sweep, frames: number): Run {
  return (scene) => {
    const ball = ballOf(scene);
    const v = vec.scale(ball.velocity, 1 / frames);
    let end = ball.center;
    const path = [end];
    for (let frame = 1; frame <= frames; frame++) {
      const t = sweepOnce({ ...ball, center: end }, v, shapeOf(scene));
      end = vec.addScaled(end, v, t ?? 1);
      path.push(end);
      if (t !== null) return { path, end, first: { frame, of: frames, t } };
    }
    return { path, end, first: null };
  };
}

/** A game loop: each frame adds gravity to the move, and then makes it. */
export function gameLoop(step: Frame, frames: number): Run {
  return (scene) => {
    const { center, radius, velocity } = ballOf(scene);
    const pull = vec.scale(scene.gravity ?? { x: 0, y: 0 }, 1 / frames ** 2);
    let body: Body = { center, radius, v: vec.scale(velocity, 1 / frames) };
    const path = [center];
    for (let frame = 0; frame < frames; frame++) {
      body = step({ ...body, v: vec.add(body.v, pull) }, scene.obstacles, scene.restitution ?? 1);
      path.push(body.center);
    }
    return { path, end: body.center };
  };
}

/** Follows the whole move through its bounces off some walls. */
export function bounceOff(walls: readonly Shape[], scene: Scene): Outcome {
  const ball = ballOf(scene);
  const { legs, center } = trace(ball, ball.velocity, walls);
  return { path: [ball.center, ...legs.map(({ to }) => to)], end: center };
}

export const solverSweep: Sweep = (ball, v, shape) => sweep(ball, v, shape)?.t ?? null;

export const solverFrame: Frame = (body, walls, restitution) => {
  const { center, motion } = trace(body, body.v, walls, { restitution });
  return { ...body, center, v: motion };
};

/** The greatest distance between two outcomes: frame by frame where they match up, else at the end. */
export function gapBetween(a: Outcome, b: Outcome): number {
  const gaps = a.path.length === b.path.length ? a.path : [];
  return Math.max(
    vec.distance(a.end, b.end),
    ...gaps.map((point, index) => vec.distance(point, b.path[index] ?? point)),
  );
}

export function agree(a: Outcome, b: Outcome): boolean {
  return Boolean(a.first) === Boolean(b.first) && gapBetween(a, b) <= SAME_WITHIN;
}
