import { useState } from 'react';
import { flushSync } from 'react-dom';
import { allPlaces, itemsAt, pathOf, withItems, type Item, type Kind } from '../scene/items.ts';
import { inFreePlace, newItem, withNewItems } from '../scene/placing.ts';
import { nameOf, useText } from '../words.ts';
import { useEditor } from './context.ts';
import { sceneToEdit } from './editor.ts';
import { focusHandle, keepingFocus, leaveHandle } from './focus.ts';
import { addingCorner, inHand, removingCorner } from './in-hand.ts';
import type { Action } from './reducer.ts';

/** What the toolbar and the shortcuts can do. Null stands for what cannot be done just now. */
export interface Commands {
  readonly add: (kind: Kind) => void;
  /** Adds copies of items, where there is room for them. */
  readonly paste: (items: readonly Item[]) => void;
  readonly duplicate: (() => void) | null;
  readonly remove: (() => void) | null;
  readonly addCorner: () => void;
  readonly removeCorner: () => void;
  readonly undo: (() => void) | null;
  readonly redo: (() => void) | null;
  readonly selectAll: () => void;
  /** Puts down the tool, or else the selection. */
  readonly letGo: () => void;
  /** The last command's effect, for a screen reader. */
  readonly news: string;
}

export function useCommands(): Commands {
  const [editor, dispatch] = useEditor();
  const { selection, camera, past, future, pen, tool } = editor;
  const scene = sceneToEdit(editor);
  const text = useText();
  const [news, setNews] = useState('');

  const insert = (items: readonly Item[]): void => {
    const added = withNewItems(scene, items);
    const [place] = added.selection;
    if (!place) return;
    flushSync(() => dispatch({ type: 'add', items }));
    setNews(text.added(nameOf(added.scene, added.selection, text)));
    if (items.length > 1) focusHandle('selection');
    else focusHandle(pathOf(place), `${pathOf(place)}.center`);
  };
  const paste = (items: readonly Item[]): void => insert(inFreePlace(items, scene, camera));
  const remove = (): void => {
    leaveHandle();
    const rest = withItems(scene, selection, () => null);
    keepingFocus(() => dispatch({ type: 'edit', scene: rest, selection: [] }));
    setNews(text.deleted(nameOf(scene, selection, text)));
  };
  const changeCorners = (action: Action | null, said: string): void => {
    const held = inHand(editor);
    setNews(action ? said : text.corners.unchanged);
    if (action?.type !== 'edit' || !held) return;
    flushSync(() => dispatch(action));
    focusHandle(...['points', 'd'].map((key) => `${pathOf(held.place)}.${key}.${action.corner}`));
  };
  const travel = (type: 'undo' | 'redo') => (): void => {
    keepingFocus(() => dispatch({ type }));
    setNews(text.travelled[type]);
  };

  return {
    add: (kind) => insert(newItem(kind, scene, camera, text)),
    paste,
    duplicate: selection.length > 0 ? () => paste(itemsAt(scene, selection)) : null,
    remove: pen.length > 0 ? travel('undo') : selection.length > 0 ? remove : null,
    addCorner: () => changeCorners(addingCorner(editor), text.corners.added),
    removeCorner: () => changeCorners(removingCorner(editor), text.corners.removed),
    undo: past.length + pen.length > 0 ? travel('undo') : null,
    redo: future.length > 0 ? travel('redo') : null,
    selectAll: () => dispatch({ type: 'select', places: allPlaces(scene) }),
    letGo: () =>
      keepingFocus(() =>
        dispatch(tool === 'move' ? { type: 'select', places: [] } : { type: 'tool', tool: 'move' }),
      ),
    news,
  };
}
