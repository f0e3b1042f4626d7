import { SMOOTH } from '../math/touch.ts';
import { dot, length, scale, unit } from '../math/vec.ts';
import type { Chain } from '../outlines/chain.ts';
import { pieceAt } from '../sweep/items.ts';
import type { Terrain } from '../sweep/terrain.ts';
import type { Contact, Hit, Vec } from '../types.ts';
import { rebound } from './rebound.ts';

/** However coarse the fit, a ball that comes in more steeply than this many radians bounces. */
const STEEPEST = 0.01;

/** Is the ball running along an outline here, as far as its pieces can tell? */
function isGlancing(contact: Contact, radius: number, heading: Vec, { items }: Terrain): boolean {
  const piece = pieceAt(items, contact);
  const angle = -dot(heading, contact.normal);
  if (!piece || angle > STEEPEST) return false;
  if (angle <= SMOOTH) return true;
  const { shape, isFitted } = piece;
  if (!isFitted || shape.kind !== 'arc' || contact.feature !== 'inner') return false;
  // A bounce that would rise no higher than the fit may stray comes from the fit, not the curve.
  const rise = (angle * angle * (shape.radius - radius)) / 2;
  return rise <= 2 * (items[contact.index] as Chain).tolerance;
}

/** The velocity, at its full speed, of a ball that an outline only steers. Null if this is a real hit. */
export function glide(
  hit: Hit,
  radius: number,
  velocity: Vec,
  normals: readonly Vec[],
  terrain: Terrain,
): Vec | null {
  const heading = unit(velocity);
  if (!hit.contacts.every((contact) => isGlancing(contact, radius, heading, terrain))) return null;
  const onward = unit(rebound(velocity, normals, 0));
  // Another wall that the ball touches may leave it no way on.
  return dot(onward, heading) >= 1 - STEEPEST ? scale(onward, length(velocity)) : null;
}
