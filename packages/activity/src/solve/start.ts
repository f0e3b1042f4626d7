import { overlap, prepareObstacles } from '@carom/core';
import type { Outline, Scene, SceneBall, Shape } from '@carom/core';
import { blocks, itemsOf, type Item } from '../format/things.ts';

// In radii. A ball that was put on a slope with numbers rounded to a few digits still only touches it.
const TOUCHING = 1e-3;

export function shapeOf(
  { balls, obstacles, outlines = [] }: Scene,
  { kind, index }: Item,
): Shape | Outline {
  if (kind === 'obstacle') return obstacles[index] as Shape;
  if (kind === 'outline') return outlines[index] as Outline;
  const { center, radius } = balls[index] as SceneBall;
  return { kind: 'circle', center, radius };
}

/** Whether any of these balls of the scene starts inside something that blocks it. */
export function startsOverlapped(scene: Scene, balls: readonly SceneBall[] = scene.balls): boolean {
  const items = itemsOf(scene).filter(({ fields }) => !fields.oneWay);
  const shapes = prepareObstacles(items.map((item) => shapeOf(scene, item)));
  return balls.some((ball) =>
    overlap(ball, shapes).some(
      ({ depth, index }) => depth > TOUCHING * ball.radius && blocks(items[index] as Item, ball),
    ),
  );
}
