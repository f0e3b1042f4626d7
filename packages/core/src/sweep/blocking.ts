import type { Feature } from '../features/feature.ts';
import { TOUCH } from '../math/touch.ts';
import { LOOK_AHEAD, type Path } from '../paths/path.ts';
import type { Outline } from '../shapes/outline.ts';

// The rule of a hit, for every path and shape: a feature blocks the ball at the first place where
// the ball is sinking into it and it is the nearest part of its shape.
// The loops count, because an iterator may be allocated.

export function setSlack(path: Path, outline: Outline): void {
  path.slack = TOUCH * (path.magnitude + outline.magnitude);
}

/** A ball that is already sinking into a feature's surface may come to the part that exists. */
function blocksAtBorder(path: Path, outline: Outline, feature: Feature): boolean {
  const borders = outline.features;
  const after = path.at;
  let before = Math.min(path.to - path.grain, path.length);
  for (let i = 0; i < borders.length; i++) {
    path.at = after;
    while (path.cross(borders[i] as Feature) && path.at <= before) {
      path.place();
      if (!outline.isNearest(feature, path)) continue;
      feature.measure(path);
      if (path.height >= 0 || feature.isSolid) feature.blocksAt = before = path.at;
    }
  }
  return feature.blocksAt !== Infinity;
}

function blocksInStretch(path: Path, outline: Outline, feature: Feature): boolean {
  // On a tangent the sinking is still to come, so the surface has to go on ahead of the ball.
  path.at = path.isTangent ? path.from + LOOK_AHEAD * path.grain : path.from;
  path.place();
  if (!outline.isNearest(feature, path)) return blocksAtBorder(path, outline, feature);
  feature.blocksAt = path.from;
  return true;
}

/** Sets the feature's `blocksAt`, and says whether the path has any stretch against it. */
export function testFeature(path: Path, outline: Outline, feature: Feature): boolean {
  feature.blocksAt = Infinity;
  if (!path.firstStretch(feature)) return false;
  // Only ends can tie within a shape, so a face that comes later is of no interest.
  if (!feature.isEnd && path.from > outline.blocksAt) return true;
  while (!blocksInStretch(path, outline, feature) && path.nextStretch(feature));
  return true;
}

/** Sets `blocksAt` on the outline and its features, and says whether it blocks the ball at all. */
export function testOutline(path: Path, outline: Outline): boolean {
  setSlack(path, outline);
  const { features } = outline;
  outline.blocksAt = Infinity;
  let isSettled = false;
  for (let i = 0; i < features.length; i++) {
    const feature = features[i] as Feature;
    feature.blocksAt = Infinity;
    if (isSettled || !testFeature(path, outline, feature)) continue;
    // The whole shape lies behind a flat or convex face, and a line comes to its front only once.
    isSettled =
      feature.blocksAt === path.from &&
      path.isStraight &&
      !feature.isEnd &&
      feature.form !== 'concave';
    outline.blocksAt = Math.min(outline.blocksAt, feature.blocksAt);
  }
  return outline.blocksAt !== Infinity;
}
