// Obstacles and outlines, as one list of walls in that order.
import { vec } from '@carom/core';
import type { MovedWall, Other, Scene, SceneObstacle, SceneOutline, Vec } from '@carom/core';
import type { WorldReading } from './naive/types.ts';

export type SceneWall = SceneObstacle | SceneOutline;

/** How far a wall has moved: turned about its pivot, and then shifted. */
export type Pose = Pick<MovedWall, 'pivot' | 'shift' | 'turnDeg'>;

export function wallsOf({ obstacles, outlines = [] }: Scene): SceneWall[] {
  return [...obstacles, ...outlines];
}

/** A wall's place in that list. */
export function placeOfWall({ kind, index }: Other, obstacleCount: number): number {
  return kind === 'outline' ? obstacleCount + index : index;
}

/** A world's walls as they were last given. `movedWalls` says where some have gone since. */
export function givenWalls(world: WorldReading): SceneWall[] {
  const { obstacleCount } = world;
  const moved = new Map(
    world.movedWalls().map((one) => [placeOfWall(one, obstacleCount), one.given]),
  );
  return Array.from(
    { length: obstacleCount + world.outlineCount },
    (_, place) =>
      moved.get(place) ??
      (place < obstacleCount ? world.obstacle(place) : world.outline(place - obstacleCount)),
  );
}

/** Whether a wall moves of itself. */
export function isDriven({ velocity, spinDegPerSec }: SceneWall): boolean {
  return Boolean(spinDegPerSec || velocity?.x || velocity?.y);
}

/** Whether nothing in a world will move until it is edited. */
export function isStill(world: WorldReading): boolean {
  return world.isAtRest && !world.movedWalls().some(({ isMoving }) => isMoving);
}

/** Where a point of a wall as given now is. */
export function posed(point: Vec, { pivot, shift, turnDeg }: Pose): Vec {
  return vec.add(vec.add(pivot, shift), vec.rotate(vec.sub(point, pivot), turnDeg));
}

/** The reverse of `posed`. */
export function unposed(point: Vec, { pivot, shift, turnDeg }: Pose): Vec {
  return vec.add(pivot, vec.rotate(vec.sub(point, vec.add(pivot, shift)), -turnDeg));
}
