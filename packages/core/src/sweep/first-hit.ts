import type { Feature } from '../features/feature.ts';
import type { Path } from '../paths/path.ts';
import { borrowCollider } from '../shapes/borrow.ts';
import type { Collider } from '../shapes/collider.ts';
import type { Hit, Shape } from '../types.ts';
import { testCollider } from './blocking.ts';
import { contactOf, hitOf } from './contacts.ts';

/** The obstacles that block somewhere on the path. Reused, so that a miss allocates nothing. */
const blockers: number[] = [];

/**
 * Does a feature that blocks somewhere on the path do so already at the probe? Its own time says
 * little when it is met at a glancing angle, so its gap is asked too.
 */
function blocksNow(path: Path, collider: Collider, feature: Feature): boolean {
  if (feature.blocksAt === Infinity) return false;
  feature.measure(path);
  // Its own rounding, and as much again for the contact that put the probe here.
  const tolerance = 2 * path.tolerance;
  return (
    feature.blocksAt - path.at <= tolerance ||
    (path.height - path.radius <= tolerance &&
      path.nx * path.ux + path.ny * path.uy < 0 &&
      (path.height >= 0 || feature.isSolid) &&
      collider.isNearest(feature, path))
  );
}

/** The first hit on any path, with the probe left there. The input must have been checked. */
export function firstHit(path: Path, shapes: readonly Shape[]): Hit | null {
  if (path.length === 0) return null;
  let found = 0;
  let earliest = Infinity;
  let collider: Collider | undefined;
  for (let index = 0; index < shapes.length; index++) {
    collider = borrowCollider(shapes[index] as Shape);
    if (!testCollider(path, collider)) continue;
    blockers[found++] = index;
    earliest = Math.min(earliest, collider.blocksAt);
  }

  let contacts: Hit['contacts'] | undefined;
  for (let i = 0; i < found; i++) {
    const index = blockers[i] as number;
    // A lone shape is still loaded and tested.
    if (shapes.length > 1 || !collider) {
      collider = borrowCollider(shapes[index] as Shape);
      testCollider(path, collider);
    }
    path.at = earliest;
    path.place();
    for (const feature of collider.features) {
      if (!blocksNow(path, collider, feature)) continue;
      const contact = contactOf(path, feature, index);
      if (contacts) contacts.push(contact);
      else contacts = [contact];
      // An end that ties with its own face is the same point.
      if (!feature.isEnd) break;
    }
  }
  return contacts ? hitOf(path, contacts) : null;
}
