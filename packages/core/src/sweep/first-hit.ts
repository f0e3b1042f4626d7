import type { Feature } from '../features/feature.ts';
import type { Path } from '../paths/path.ts';
import { borrowOutline } from '../shapes/outline-of.ts';
import type { Outline } from '../shapes/outline.ts';
import type { Contact, Hit, Obstacles } from '../types.ts';
import { testOutline } from './blocking.ts';
import { contactOf } from './contacts.ts';
import { countOf, shapeAt } from './obstacles.ts';

/** The obstacles that block somewhere on the path. Reused, so that a miss allocates nothing. */
const blockers: number[] = [];
/** The earliest block so far, and the rounding that it carries. */
const first = { at: Infinity, slack: Infinity };

/**
 * Does a feature that blocks somewhere on the path do so already at the probe? Its own time says
 * little when it is met at a glancing angle, so its gap is asked too.
 */
function blocksNow(path: Path, outline: Outline, feature: Feature): boolean {
  if (feature.blocksAt === Infinity) return false;
  feature.measure(path);
  const slack = path.slack + first.slack;
  if (feature.blocksAt - first.at <= slack) return true;
  return (
    path.height - path.radius <= slack &&
    path.nx * path.ux + path.ny * path.uy < 0 &&
    (path.height >= -slack || feature.isSolid) &&
    outline.isNearest(feature, path)
  );
}

function withContacts(
  known: Hit['contacts'] | null,
  path: Path,
  outline: Outline,
  index: number,
): Hit['contacts'] | null {
  path.at = first.at;
  path.place();
  let contacts = known;
  for (let i = 0; i < outline.features.length; i++) {
    const feature = outline.features[i] as Feature;
    if (!blocksNow(path, outline, feature)) continue;
    const contact: Contact = contactOf(path, feature, index);
    if (contacts === null) contacts = [contact];
    else contacts.push(contact);
    // An end that ties with its own face is the same point.
    if (!feature.isEnd) break;
  }
  return contacts;
}

/** The first hit on any path, with the probe left there. The input must have been checked. */
export function firstHit(path: Path, obstacles: Obstacles): Hit | null {
  if (path.length === 0) return null;
  const count = countOf(obstacles);
  let found = 0;
  let outline: Outline | null = null;
  first.at = Infinity;
  for (let index = 0; index < count; index++) {
    outline = borrowOutline(shapeAt(obstacles, index));
    if (!testOutline(path, outline)) continue;
    blockers[found++] = index;
    if (
      outline.blocksAt < first.at ||
      (outline.blocksAt === first.at && path.slack > first.slack)
    ) {
      first.at = outline.blocksAt;
      first.slack = path.slack;
    }
  }

  let contacts: Hit['contacts'] | null = null;
  for (let i = 0; i < found; i++) {
    const index = blockers[i] as number;
    // A lone obstacle is still loaded and tested.
    if (count > 1 || outline === null) {
      outline = borrowOutline(shapeAt(obstacles, index));
      testOutline(path, outline);
    }
    contacts = withContacts(contacts, path, outline, index);
  }
  if (contacts === null) return null;
  return { t: first.at / path.length, center: { x: path.x + 0, y: path.y + 0 }, contacts };
}
