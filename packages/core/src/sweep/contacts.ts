import type { Feature } from '../features/feature.ts';
import type { Probe } from '../features/probe.ts';
import type { Path } from '../paths/path.ts';
import type { Collider } from '../shapes/collider.ts';
import type { Contact, Hit } from '../types.ts';

/** The contact that a feature has just measured into the probe. Adding 0 turns −0 into 0. */
export function contactOf(probe: Probe, feature: Feature, index: number): Contact {
  const depth = probe.radius - probe.height;
  return {
    index,
    feature: feature.name,
    point: { x: probe.px + 0, y: probe.py + 0 },
    normal: { x: probe.nx + 0, y: probe.ny + 0 },
    depth: depth > probe.tolerance ? depth : 0,
  };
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
