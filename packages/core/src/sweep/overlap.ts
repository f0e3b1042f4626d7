import { checkBall, isBall } from '../input/checks.ts';
import { StraightPath } from '../paths/straight.ts';
import { borrowCollider } from '../shapes/borrow.ts';
import type { Ball, Contact, Obstacles, Shape, Vec } from '../types.ts';
import { setTolerance } from './blocking.ts';
import { contactOf, visitNearest } from './contacts.ts';
import type { Terrain } from './obstacles.ts';
import { terrainOf } from './terrain.ts';

/** A contact, with how far the ball is from it. */
export interface Neighbour {
  readonly contact: Contact;
  readonly gap: number;
  /** Gaps this small are rounding. */
  readonly tolerance: number;
}

const path = new StraightPath();
const STILL: Vec = { x: 0, y: 0 };

/** The nearest parts of the obstacles that are within `margin`, a millionth of its radius at most, of the ball. */
export function neighbours(ball: Ball, terrain: Terrain, margin: number): Neighbour[] {
  const found: Neighbour[] = [];
  path.set(ball, STILL);
  path.at = 0;
  path.place();
  for (const index of terrain.near(ball)) {
    const collider = borrowCollider(terrain.shapes[index] as Shape);
    setTolerance(path, collider);
    visitNearest(path, collider, (feature) => {
      const { tolerance } = path;
      const gap = path.height - ball.radius;
      if (gap <= margin + tolerance)
        found.push({ contact: contactOf(path, feature, index), gap, tolerance });
    });
  }
  return found;
}

/**
 * Where a still ball has sunk into obstacles: the nearest part of each, or both ends if they tie.
 * Touching is not overlapping, so every contact has a depth.
 */
export function overlap(ball: Ball, obstacles: Obstacles): Contact[] {
  if (!isBall(ball)) checkBall(ball, 'ball');
  return neighbours(ball, terrainOf(obstacles), 0)
    .map(({ contact }) => contact)
    .filter(({ depth }) => depth > 0);
}
