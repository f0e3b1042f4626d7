import { valueAt, withValue, type Scene } from '@carom/core';
import {
  EMPTY_SCENE,
  itemsIn,
  pathOf,
  withItems,
  withList,
  type Item,
  type Place,
} from '../scene/items.ts';
import { useEditor } from '../state/context.ts';
import { sceneInHand, sceneToEdit } from '../state/editor.ts';

/** A field of some items, or with no places one of the scene itself. */
export interface FieldAddress {
  readonly places: readonly Place[];
  /** Under the item, such as `velocity.x`. */
  readonly path: string;
}

export interface FieldAccess {
  /** As it is written. Undefined if it is left out, or differs among the items. */
  readonly value: unknown;
  /** What stands for it while it is left out. */
  readonly implied: unknown;
  readonly isMixed: boolean;
  /** Its path from the scene, in the first item. */
  readonly name: string;
  /** Sets it in every item, and throws if that makes a bad scene. Edits of one `run` are one step to undo. */
  readonly set: (value: unknown, run?: string) => void;
  readonly endRun: () => void;
}

function writtenAt(owner: unknown, path: string): unknown {
  return path.split('.').reduce((parent, key) => Reflect.get(Object(parent), key), owner);
}

/** In a scene of its own, so that a thousand items do not check the whole a thousand times. */
function itemWith(item: Item, { list }: Place, path: string, value: unknown): Item {
  const alone = withValue(withList(EMPTY_SCENE, list, [item]), `${list}.0.${path}`, value);
  return itemsIn(alone, list)[0] ?? item;
}

export function useField({ places, path }: FieldAddress): FieldAccess {
  const [editor, dispatch] = useEditor();
  const shown = sceneInHand(editor);
  const [first, ...rest] = places;
  const name = first ? `${pathOf(first)}.${path}` : path;
  const value = writtenAt(shown, name);
  const text = JSON.stringify(value);
  const isMixed = rest.some(
    ({ list, index }) => JSON.stringify(writtenAt(itemsIn(shown, list)[index], path)) !== text,
  );
  const edited = (scene: Scene, next: unknown): Scene =>
    withItems(withValue(scene, name, next), rest, (item, place) =>
      itemWith(item, place, path, next),
    );
  // Once a pocket has taken a ball, a place no longer names the same one at the start.
  const isAlsoAtStart =
    editor.moment && (!first || shown.balls.length === editor.scene.balls.length);
  return {
    name,
    isMixed,
    value: isMixed ? undefined : value,
    implied: isMixed ? undefined : valueAt(shown, name),
    set: (next, run) =>
      dispatch({
        type: 'edit',
        scene: edited(sceneToEdit(editor), next),
        run,
        instead: isAlsoAtStart ? edited(editor.scene, next) : undefined,
      }),
    endRun: () => dispatch({ type: 'set', run: null }),
  };
}
