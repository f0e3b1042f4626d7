import type { Feature } from '../features/feature.ts';
import type { Path } from '../paths/path.ts';
import { borrowOutline } from '../shapes/outline-of.ts';
import type { Outline } from '../shapes/outline.ts';
import type { Hit, Shape } from '../types.ts';
import { testOutline } from './blocking.ts';
import { contactOf, hitOf } from './contacts.ts';

/** The obstacles that block somewhere on the path. Reused, so that a miss allocates nothing. */
const blockers: number[] = [];

/**
 * Does a feature that blocks somewhere on the path do so already at the probe? Its own time says
 * little when it is met at a glancing angle, so its gap is asked too.
 */
function blocksNow(path: Path, outline: Outline, feature: Feature): boolean {
  if (feature.blocksAt === Infinity) return false;
  feature.measure(path);
  // Its own rounding, and as much again for the contact that put the probe here.
  const slack = 2 * path.slack;
  return (
    feature.blocksAt - path.at <= slack ||
    (path.height - path.radius <= slack &&
      path.nx * path.ux + path.ny * path.uy < 0 &&
      (path.height >= 0 || feature.isSolid) &&
      outline.isNearest(feature, path))
  );
}

/** The first hit on any path, with the probe left there. The input must have been checked. */
export function firstHit(path: Path, shapes: readonly Shape[]): Hit | null {
  if (path.length === 0) return null;
  let found = 0;
  let earliest = Infinity;
  let outline: Outline | undefined;
  for (let index = 0; index < shapes.length; index++) {
    outline = borrowOutline(shapes[index] as Shape);
    if (!testOutline(path, outline)) continue;
    blockers[found++] = index;
    earliest = Math.min(earliest, outline.blocksAt);
  }

  let contacts: Hit['contacts'] | undefined;
  for (let i = 0; i < found; i++) {
    const index = blockers[i] as number;
    // A lone shape is still loaded and tested.
    if (shapes.length > 1 || !outline) {
      outline = borrowOutline(shapes[index] as Shape);
      testOutline(path, outline);
    }
    path.at = earliest;
    path.place();
    for (const feature of outline.features) {
      if (!blocksNow(path, outline, feature)) continue;
      const contact = contactOf(path, feature, index);
      if (contacts) contacts.push(contact);
      else contacts = [contact];
      // An end that ties with its own face is the same point.
      if (!feature.isEnd) break;
    }
  }
  return contacts ? hitOf(path, contacts) : null;
}
