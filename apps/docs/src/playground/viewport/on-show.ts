import { vec, type Scene, type Vec } from '@carom/core';
import type { Grip } from '../kinds/facts.ts';
import { factsOf } from '../kinds/kinds.ts';
import { countItems, itemsIn, pathOf, type Item, type List, type Place } from '../scene/items.ts';
import type { Editor } from '../state/editor.ts';
import { inHand } from '../state/in-hand.ts';

// The fuller the scene, the fewer handles an item has until it is selected.

const FEW_ITEMS = 4;
const MOST_WITH_HANDLES: Record<List, number> = {
  balls: 300,
  obstacles: 15,
  outlines: 15,
  notes: 15,
};
/** With more corners than this, only the one in hand shows its control points. */
const FEW_CORNERS = 5;
/** How many corners on each side of the one in hand have handles. */
const CORNERS_AROUND = 20;
/** In pixels. The middle of a shorter side would lie under its corners' handles. */
const ROOM_FOR_MIDDLE = 24;

/** In a scene of more items than this, no list has handles for all. */
const CROWD = 500;

export function hasHandles(scene: Scene, list: List): boolean {
  return countItems(scene) <= CROWD && itemsIn(scene, list).length <= MOST_WITH_HANDLES[list];
}

/** The paths of the kit's handles that are offered. */
export function unlockedPaths(scene: Scene, selection: readonly Place[]): string[] {
  if (countItems(scene) <= FEW_ITEMS) return ['balls', 'obstacles'];
  const ends = ['obstacles.*.center', 'obstacles.*.start', 'obstacles.*.end'];
  const isKits = selection.length === 1 && selection[0]?.list !== 'outlines';
  return [
    'balls.0.velocity',
    hasHandles(scene, 'balls') ? 'balls.*.center' : 'balls.0.center',
    ...(hasHandles(scene, 'obstacles') ? ends : []),
    ...(isKits ? selection.map(pathOf) : []),
  ];
}

function isNear(corner: number, inHandNow: number | null): boolean {
  return Math.abs(corner - Math.max(inHandNow ?? 0, CORNERS_AROUND)) <= CORNERS_AROUND;
}

/** An item's own grips, and its pivot if it has one. */
export function gripsOf(item: Item): Grip[] {
  const grips = factsOf(item).grips?.(item) ?? [];
  if (!('pivot' in item && item.pivot)) return grips;
  const moved = (pivot: Vec): Item => ({ ...item, pivot });
  return [...grips, { name: 'pivot', role: 'pivot', at: item.pivot, moved }];
}

export function gripsOnShow(item: Item, inHandNow: number | null): Grip[] {
  const grips = gripsOf(item);
  const areFew = grips.filter(({ tiedTo }) => !tiedTo).length <= FEW_CORNERS;
  return grips.filter(({ corner, tiedTo }) =>
    tiedTo ? areFew || corner === inHandNow : corner === undefined || isNear(corner, inHandNow),
  );
}

/** The places where a press adds a corner to the outline in hand. */
export function middlesOnShow(editor: Editor, pixel: number): { after: number; at: Vec }[] {
  const item = inHand(editor)?.item;
  if (!item || editor.tool !== 'move') return [];
  const grips = gripsOnShow(item, editor.corner);
  return (factsOf(item).corners?.middles(item) ?? []).filter(
    ({ after, at }) =>
      isNear(after, editor.corner) &&
      grips.every((grip) => vec.distance(grip.at, at) > ROOM_FOR_MIDDLE * pixel),
  );
}
