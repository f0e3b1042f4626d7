import type { StraightPath } from '../paths/straight.ts';
import { CircleCollider } from '../shapes/circle.ts';
import type { Collider } from '../shapes/collider.ts';
import type { Ball, Hit } from '../types.ts';
import { setTolerance, testCollider } from './blocking.ts';
import { contactOf, contactsOn, hitOf } from './contacts.ts';

const disc = new CircleCollider();

/** `firstHit` for a lone disc, which has no borders to cross and no contacts to rank. */
export function hitOnDisc(path: StraightPath, circle: Ball): Hit | null {
  const { outer } = disc.load(circle);
  setTolerance(path, disc);
  if (path.length === 0 || !path.firstStretch(outer)) return null;
  path.at = path.from;
  path.place();
  outer.measure(path);
  return hitOf(path, [contactOf(path, outer, 0)]);
}

/** `firstHit` for any other lone shape, which needs no list of what blocks. */
export function hitOnCollider(path: StraightPath, collider: Collider): Hit | null {
  if (path.length === 0 || !testCollider(path, collider)) return null;
  path.at = collider.blocksAt;
  path.place();
  const contacts = contactsOn(path, collider, 0);
  return contacts && hitOf(path, contacts);
}
