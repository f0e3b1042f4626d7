import { refuse } from '../input/error.ts';
import { ONE_MOMENT, SAME_WALL } from '../math/touch.ts';
import { dot } from '../math/vec.ts';
import type { Item } from '../sweep/items.ts';
import type { Terrain } from '../sweep/terrain.ts';
import { neighbours, type Neighbour } from '../sweep/neighbours.ts';
import type { Contact, Hit } from '../types.ts';

/** A ball needs a radius of this many tolerances to be sure which side of a thin wall it is on. */
const SMALLEST_RADIUS = 4;

/**
 * All that a bounce must respect: what blocked the ball, and what it merely touches. Left out, the
 * floor of a wedge would pass a sliding ball back to the roof for ever.
 */
export function wallsAt(hit: Hit, radius: number, terrain: Terrain): Contact[] {
  const walls = [...hit.contacts];
  const ball = { center: hit.center, radius };
  const near: Neighbour[] = [];
  for (const index of terrain.near(ball)) {
    const item = terrain.items[index] as Item;
    // A solid is no wall to a ball that is on its way out of it.
    if (item.kind === 'chain' && item.isSolid && item.contains(hit.center)) continue;
    near.push(...neighbours(item, index, ball, ONE_MOMENT * radius));
  }
  for (const { contact, tolerance } of near.sort((a, b) => a.gap - b.gap)) {
    if (radius <= SMALLEST_RADIUS * tolerance) {
      const least = `more than ${SMALLEST_RADIUS * tolerance} among coordinates of this size`;
      refuse('out-of-range', 'ball.radius', radius, least);
    }
    if (walls.every((wall) => dot(wall.normal, contact.normal) < SAME_WALL)) walls.push(contact);
  }
  return walls;
}
