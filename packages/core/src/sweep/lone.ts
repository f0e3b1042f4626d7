import type { Feature } from '../features/feature.ts';
import type { StraightPath } from '../paths/straight.ts';
import { ArcCollider } from '../shapes/arc.ts';
import { CircleCollider } from '../shapes/circle.ts';
import type { Collider } from '../shapes/collider.ts';
import type { ArcShape, Ball, Hit } from '../types.ts';
import { setTolerance, testCollider } from './blocking.ts';
import { CLOSE_CALL, firstFeature, MISSES } from './clear-cut.ts';
import { contactOf, contactsOn, hitOf } from './contacts.ts';

const disc = new CircleCollider();
const arc = new ArcCollider();

/** For a feature that is known to be the only one that can block. */
function hitOnFeature(path: StraightPath, feature: Feature): Hit | null {
  if (path.length === 0 || !path.firstStretch(feature)) return null;
  path.at = path.from;
  path.place();
  feature.measure(path);
  return hitOf(path, [contactOf(path, feature, 0)]);
}

/** `firstHit` for a lone disc, which has no borders to cross and no contacts to rank. */
export function hitOnDisc(path: StraightPath, circle: Ball): Hit | null {
  setTolerance(path, disc.load(circle));
  return hitOnFeature(path, disc.outer);
}

export function hitOnArc(path: StraightPath, shape: ArcShape): Hit | null {
  const first = firstFeature(path, arc.load(shape));
  if (first === MISSES) return null;
  if (first === CLOSE_CALL) return hitOnCollider(path, arc);
  setTolerance(path, arc);
  return hitOnFeature(path, arc.features[first] as Feature);
}

/** `firstHit` for any lone shape, which needs no list of what blocks. */
export function hitOnCollider(path: StraightPath, collider: Collider): Hit | null {
  if (path.length === 0 || !testCollider(path, collider)) return null;
  path.at = collider.blocksAt;
  path.place();
  const contacts = contactsOn(path, collider, 0);
  return contacts && hitOf(path, contacts);
}
