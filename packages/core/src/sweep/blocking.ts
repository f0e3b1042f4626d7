import type { Feature } from '../features/feature.ts';
import { TOUCH } from '../math/touch.ts';
import { LOOK_AHEAD, type Path } from '../paths/path.ts';
import type { Collider } from '../shapes/collider.ts';

// The rule of a hit, for every path and shape: a feature blocks the ball at the first place where
// the ball is sinking into it and it is the nearest part of its shape.
// The loops count, because an iterator may be allocated.

export function setTolerance(path: Path, collider: Collider): void {
  path.tolerance = TOUCH * (path.magnitude + collider.magnitude);
}

/** A ball that is already sinking into a feature's surface may come to the part that exists. */
function blocksAtBorder(path: Path, collider: Collider, feature: Feature): boolean {
  const borders = collider.features;
  const after = path.at;
  let before = Math.min(path.to - path.resolution, path.length, path.horizon + 2 * path.tolerance);
  if (before < after) return false;
  for (let i = 0; i < borders.length; i++) {
    path.at = after;
    while (path.cross(borders[i] as Feature) && path.at <= before) {
      path.place();
      if (!collider.isNearest(feature, path)) continue;
      feature.measure(path);
      if (path.height >= 0 || feature.isSolid) feature.blocksAt = before = path.at;
    }
  }
  return feature.blocksAt !== Infinity;
}

function blocksInStretch(path: Path, collider: Collider, feature: Feature): boolean {
  // On a tangent the sinking is still to come, so the surface has to go on ahead of the ball.
  path.at = path.isTangent ? path.from + LOOK_AHEAD * path.resolution : path.from;
  path.place();
  if (!collider.isNearest(feature, path)) return blocksAtBorder(path, collider, feature);
  feature.blocksAt = path.from;
  return true;
}

function isStartBlocking({ features, blocksAt }: Collider): boolean {
  return features[features.length - 2]?.blocksAt === blocksAt;
}

/** Sets the feature's `blocksAt`, and says whether the path has any stretch against it. */
export function testFeature(path: Path, collider: Collider, feature: Feature): boolean {
  feature.blocksAt = Infinity;
  if (!path.firstStretch(feature)) return false;
  // Only two ends can tie within a shape, so what comes later than a face is of no interest.
  if (path.from > collider.blocksAt && !(feature.name === 'end' && isStartBlocking(collider)))
    return true;
  while (!blocksInStretch(path, collider, feature) && path.nextStretch(feature));
  return true;
}

/** Sets `blocksAt` on the collider and its features, and says whether it blocks the ball at all. */
export function testCollider(path: Path, collider: Collider): boolean {
  setTolerance(path, collider);
  const { features } = collider;
  collider.blocksAt = Infinity;
  collider.isBlockingLate = true;
  let isSettled = false;
  for (let i = 0; i < features.length; i++) {
    const feature = features[i] as Feature;
    feature.blocksAt = Infinity;
    if (isSettled || !testFeature(path, collider, feature)) continue;
    if (feature.blocksAt === path.from) collider.isBlockingLate = false;
    // A whole segment or arc lies behind its flat or convex face, and a line comes to the front only
    // once. That is untrue of a concave shape, so an outline is tested piece by piece.
    isSettled =
      feature.blocksAt === path.from &&
      path.isStraight &&
      !feature.isEnd &&
      feature.form !== 'concave';
    collider.blocksAt = Math.min(collider.blocksAt, feature.blocksAt);
  }
  return collider.blocksAt !== Infinity;
}
