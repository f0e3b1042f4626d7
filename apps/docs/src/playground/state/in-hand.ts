import type { Scene } from '@carom/core';
import { factsOf } from '../kinds/kinds.ts';
import { itemAt, withItems, type Item, type Place } from '../scene/items.ts';
import { tidied } from '../scene/moving.ts';
import { sceneToEdit, type Editor } from './editor.ts';
import type { Action } from './reducer.ts';

/** The one item that is selected, as it was before any drag. */
export interface InHand {
  readonly item: Item;
  readonly place: Place;
  /** The scene with an edited item in its place. */
  readonly replace: (edited: Item) => Scene;
}

export function inHand(editor: Editor): InHand | null {
  const scene = sceneToEdit(editor);
  const [place, other] = editor.selection;
  const item = itemAt(scene, place);
  if (!place || !item || other) return null;
  const replace = (edited: Item): Scene =>
    withItems(scene, [place], () => tidied(edited, item, factsOf(edited).center(edited)));
  return { item, place, replace };
}

/** Splits the side after the corner in hand, or the nearest side before it if that is a loose end. */
export function addingCorner(editor: Editor): Action | null {
  const held = inHand(editor);
  const corners = held && factsOf(held.item).corners;
  const sides = (held && corners?.middles(held.item)) ?? [];
  const side = sides.filter(({ after }) => after <= (editor.corner ?? 0)).at(-1);
  if (!held || !corners || !side) return null;
  const scene = held.replace(corners.split(held.item, side.after));
  return { type: 'edit', scene, corner: side.after + 1 };
}

export function removingCorner(editor: Editor): Action | null {
  const { corner } = editor;
  const held = inHand(editor);
  const rest = held && corner !== null && factsOf(held.item).corners?.without(held.item, corner);
  return rest ? { type: 'edit', scene: held.replace(rest), corner: Math.max(corner - 1, 0) } : null;
}
