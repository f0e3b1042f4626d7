import { checkBall, isBall } from '../input/checks.ts';
import { plainBall } from '../math/point.ts';
import { addScaled, scale } from '../math/vec.ts';
import type { Chain } from '../outlines/chain.ts';
import { CLEAR } from '../outlines/piece-collider.ts';
import type { AnyObstacles, Ball, Contact, FeatureName } from '../types.ts';
import type { Item } from './items.ts';
import { nearestOn, neighbours, type Neighbour } from './neighbours.ts';
import { terrainOf } from './terrain.ts';

const OTHER_FACE: Partial<Record<FeatureName, FeatureName>> = { outer: 'inner', inner: 'outer' };

function facesInside(solid: Chain, { contact, tolerance }: Neighbour): boolean {
  return solid.contains(addScaled(contact.point, contact.normal, CLEAR * tolerance));
}

/** As with a disc, a ball whose centre is inside has one contact: the nearest way out. */
function overlapSolid(solid: Chain, index: number, ball: Ball): Contact[] {
  const near = neighbours(solid, index, ball, 0);
  const isOnWall = near.some(({ gap, tolerance }) => gap + ball.radius < CLEAR * tolerance);
  const nearest = isOnWall || solid.contains(ball.center) ? nearestOn(solid, index, ball) : null;
  const outside = near.filter((one) => !facesInside(solid, one));
  if (!nearest || (isOnWall && outside.length > 0)) return outside.map(({ contact }) => contact);
  const { contact, gap, tolerance } = nearest;
  const depth = gap + 2 * ball.radius;
  const feature = OTHER_FACE[contact.feature] ?? contact.feature;
  const normal = scale(contact.normal, -1);
  return [{ ...contact, feature, normal, depth: depth > tolerance ? depth : 0 }];
}

/**
 * Where a still ball has sunk into obstacles: the nearest part of each shape, or both ends if they
 * tie, and each wall of an outline. Touching is not overlapping, so every contact has a depth.
 */
export function overlap(ball: Ball, obstacles: AnyObstacles): Contact[] {
  if (!isBall(ball)) checkBall(ball, 'ball');
  const still = plainBall(ball);
  const terrain = terrainOf(obstacles);
  const contacts: Contact[] = [];
  for (const index of terrain.near(still)) {
    const item = terrain.items[index] as Item;
    if (item.kind === 'chain' && item.isSolid) contacts.push(...overlapSolid(item, index, still));
    else for (const { contact } of neighbours(item, index, still, 0)) contacts.push(contact);
  }
  return contacts.filter(({ depth }) => depth > 0);
}
