import { overlap, vec, type Rect, type Scene, type Vec } from '@carom/core';
import { factsOf, KINDS } from '../kinds/kinds.ts';
import type { Words } from '../words/en.ts';
import { allItems, itemsIn, LISTS, withList, type Item, type Kind, type Place } from './items.ts';
import { boundsOf, centerOf } from './measures.ts';
import { movedItem, NO_MOVE } from './moving.ts';
import { contains, magnitudeOf, middleOf, widened } from './rects.ts';
import { denoised, roundPoint, roundSize } from './rounding.ts';

const PLACES_TRIED = 60;
const GOLDEN_ANGLE_DEG = 137.5;

/** A round length that suits what is in view: the radius of a new ball. */
export function unitOf(view: Rect): number {
  return roundSize(Math.min(view.width, view.height) / 28);
}

/** Moves items together to the nearest place in view that has room, or else to one near where they are. */
export function inFreePlace(
  items: readonly Item[],
  scene: Scene,
  view: Rect,
  unit: number = unitOf(view),
): Item[] {
  const others = allItems(scene);
  const taken = others.map((item) => factsOf(item).target(item));
  const bounds = boundsOf(items);
  const reach = Math.max(bounds.width, bounds.height) / 2;
  // Items that are pasted from elsewhere come into view.
  const from = middleOf(bounds);
  const toView = contains(view, from) ? NO_MOVE.by : vec.sub(middleOf(view), from);
  const shifts = Array.from({ length: PLACES_TRIED }, (_, turn) =>
    roundPoint(
      vec.add(toView, vec.fromDeg(turn * GOLDEN_ANGLE_DEG, Math.sqrt(turn) * unit * 2)),
      unit,
    ),
  );
  const hasRoom =
    (radius: number) =>
    (shift: Vec): boolean => {
      const center = vec.add(from, shift);
      return (
        contains(widened(view, -radius), center) && overlap({ center, radius }, taken).length === 0
      );
    };
  // Even where they must overlap, a handle need not hide behind another.
  const [own, centers] = [centerOf(items.slice(0, 1)), others.map((item) => centerOf([item]))];
  const isUnclaimed = (shift: Vec): boolean =>
    centers.every((other) => vec.distance(other, vec.add(own, shift)) > unit / 2);
  const unclaimed = shifts.filter(isUnclaimed);
  const by = unclaimed.find(hasRoom(reach + unit / 2)) ??
    unclaimed.find(hasRoom(reach)) ??
    unclaimed[0] ?? { x: unit, y: unit };
  return items.map((item) => movedItem(item, { ...NO_MOVE, by }));
}

/** A ball is as large as the last, if that suits the zoom. The first is smaller among close outlines. */
function ballUnit(scene: Scene, view: Rect): number {
  const [unit, last] = [unitOf(view), scene.balls.at(-1)?.radius];
  if (last !== undefined) return last <= unit && last >= unit / 10 ? last : unit;
  // An imported drawing is all outlines, often with narrow lanes.
  const walls = scene.outlines ?? [];
  const hasRoom = overlap({ center: middleOf(view), radius: unit * 2 }, walls).length === 0;
  return hasRoom ? unit : roundSize(unit / 2.6);
}

/** A new item near the middle of the view, in a size that suits the zoom. */
export function newItem(kind: Kind, scene: Scene, view: Rect, words: Words): Item[] {
  const unit = kind === 'ball' ? ballUnit(scene, view) : unitOf(view);
  const item = KINDS[kind].create(roundPoint(middleOf(view), unit), (units) => units * unit, words);
  const tidy = denoised(item, {}, magnitudeOf(view));
  return inFreePlace([tidy], scene, view, unit);
}

/** The scene with more items, and where they are. An id that is taken is dropped. */
export function withNewItems(
  scene: Scene,
  items: readonly Item[],
): { scene: Scene; selection: Place[] } {
  const ids = new Set(allItems(scene).map((item) => 'id' in item && item.id));
  const selection: Place[] = [];
  let grown = scene;
  for (const list of LISTS) {
    const all = [...itemsIn(scene, list)];
    for (const item of items.filter((each) => factsOf(each).list === list)) {
      const copy = { ...item };
      if ('id' in copy && ids.has(copy.id)) Reflect.deleteProperty(copy, 'id');
      selection.push({ list, index: all.push(copy) - 1 });
    }
    if (all.length > 0) grown = withList(grown, list, all);
  }
  return { scene: grown, selection };
}
