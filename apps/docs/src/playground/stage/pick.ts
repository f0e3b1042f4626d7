import { overlap, type Scene, type Vec } from '@carom/core';
import { shapeOf, type Place } from '../scene/items.ts';

/** The item within `reach` of a point. A ball lies over a wall, and a wall over a disc. */
export function pick(scene: Scene, center: Vec, reach: number): Place | null {
  const probe = { center, radius: reach };
  const ball = overlap(probe, scene.balls.map(shapeOf)).at(-1);
  if (ball) return { list: 'balls', index: ball.index };
  const touched = overlap(probe, scene.obstacles);
  const walls = touched.filter(({ index }) => scene.obstacles[index]?.kind !== 'circle');
  const top = walls.sort((a, b) => a.depth - b.depth).at(-1) ?? touched.at(-1);
  return top ? { list: 'obstacles', index: top.index } : null;
}
