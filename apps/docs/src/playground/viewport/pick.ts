import { overlap, type Rect, type Scene, type Vec } from '@carom/core';
import { factsOf } from '../kinds/kinds.ts';
import { allItems, allPlaces, type Item, type Place } from '../scene/items.ts';
import { contains, cornersOf, widened } from '../scene/rects.ts';

/** About how much room a letter of a note takes, in pixels. */
const LETTER = { width: 8, height: 16 };

/** How surely a press means an item, or null if it misses. A ball lies over a wall, and a wall over a solid. */
function claimOf(item: Item, center: Vec, reach: number, pixel: number): number | null {
  if ('text' in item) {
    const [x, y] = [Math.abs(center.x - item.at.x), Math.abs(center.y - item.at.y)];
    const half = (LETTER.width * Math.min(item.text.length, 40)) / 2;
    return x < half * pixel + reach && y < LETTER.height * pixel ? 2 : null;
  }
  const facts = factsOf(item);
  if (!contains(widened(facts.bounds(item), reach), center)) return null;
  const touches = overlap({ center, radius: reach }, facts.target(item));
  if (touches.length === 0) return null;
  const depth = Math.max(...touches.map((touch) => touch.depth));
  if (facts.list === 'balls') return 3;
  return depth > reach ? 0 : depth / reach;
}

/** The item within `reach` of a point. `pixel` is the length of a screen pixel in the scene. */
export function pick(scene: Scene, point: Vec, reach: number, pixel: number): Place | null {
  const claims = allItems(scene).map((item) => claimOf(item, point, reach, pixel) ?? -1);
  const best = claims.reduce((a, b) => Math.max(a, b), 0);
  return allPlaces(scene)[claims.lastIndexOf(best)] ?? null;
}

/** The items that lie wholly inside a rectangle. */
export function pickWithin(scene: Scene, rect: Rect): Place[] {
  const isInside = allItems(scene).map((item) =>
    cornersOf(factsOf(item).bounds(item)).every((corner) => contains(rect, corner)),
  );
  return allPlaces(scene).filter((_, index) => isInside[index]);
}
