import type { Feature } from '../features/feature.ts';
import type { Probe } from '../features/probe.ts';
import type { Path } from '../paths/path.ts';
import type { Collider } from '../shapes/collider.ts';
import type { Contact, Hit } from '../types.ts';

/** The contact that a feature has just measured into the probe. Only a piece of an outline has a `part`. */
export function contactOf(
  probe: Probe,
  feature: Feature,
  index: number,
  part: number = -1,
): Contact {
  const sunk = probe.radius - probe.height;
  const depth = sunk > probe.tolerance ? sunk : 0;
  // Adding 0 turns −0 into 0.
  const point = { x: probe.px + 0, y: probe.py + 0 };
  const normal = { x: probe.nx + 0, y: probe.ny + 0 };
  return part < 0
    ? { index, feature: feature.name, point, normal, depth }
    : { index, part, feature: feature.name, point, normal, depth };
}

/**
 * Does a feature that blocks somewhere on the path do so already at the probe? Its own time says
 * little when it is met at a glancing angle, so its gap is asked too.
 */
function blocksNow(path: Path, collider: Collider, feature: Feature): boolean {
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

/** The contacts of a freshly tested collider that block the ball where the probe is placed. */
export function contactsOn(
  path: Path,
  collider: Collider,
  index: number,
  part: number = -1,
): Hit['contacts'] | null {
  const { features } = collider;
  let contacts: Hit['contacts'] | null = null;
  for (let i = 0; i < features.length; i++) {
    const feature = features[i] as Feature;
    if (feature.blocksAt === Infinity || !blocksNow(path, collider, feature)) continue;
    const contact = contactOf(path, feature, index, part);
    if (contacts) contacts.push(contact);
    else contacts = [contact];
    // An end that ties with its own face is the same point.
    if (!feature.isEnd) break;
  }
  return contacts;
}

/** The hit at the place of the path's probe. */
export function hitOf(path: Path, contacts: Hit['contacts']): Hit {
  return { t: path.at / path.length, center: { x: path.x + 0, y: path.y + 0 }, contacts };
}

/**
 * Visits the parts of a shape that are nearest to the probe, each freshly measured:
 * one face, or else one or both ends.
 */
export function visitNearest(
  probe: Probe,
  collider: Collider,
  visit: (feature: Feature) => void,
): void {
  for (const feature of collider.features) {
    if (!collider.isNearest(feature, probe)) continue;
    feature.measure(probe);
    if (probe.height < 0 && !feature.isSolid) continue;
    visit(feature);
    if (!feature.isEnd) return;
  }
}
