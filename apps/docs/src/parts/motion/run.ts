import { createWorld, type Impact, type Scene, type SceneBall, type Vec } from '@carom/core';

export interface Run {
  readonly impacts: readonly Impact[];
  /** Each ball at the end, with the corners of its way there. */
  readonly balls: readonly (SceneBall & { readonly path: readonly Vec[] })[];
}

export function sceneOf(...balls: SceneBall[]): Scene {
  return { version: 1, balls, obstacles: [] };
}

/** Plays a scene in the world. A curved path needs a `stride`, the seconds between its corners. */
export function run(scene: Scene, seconds: number, stride: number = seconds): Run {
  const world = createWorld(scene);
  const impacts: Impact[] = [];
  const paths = scene.balls.map(({ center }) => [center]);
  while (seconds - world.time > 1e-9) {
    const advance = world.advanceToImpact(Math.min(stride, seconds - world.time));
    impacts.push(...advance.impacts);
    paths.forEach((path, index) => path.push(world.ball(index).center));
    if (advance.status !== 'complete') break;
  }
  return { impacts, balls: paths.map((path, index) => ({ ...world.ball(index), path })) };
}

export function velocityOf({ balls }: Run, index: number): Vec {
  const ball = balls[index];
  if (!ball) throw new Error(`The run has no ball ${index}`);
  return ball.velocity;
}
