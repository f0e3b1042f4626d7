import { parseScene } from '@carom/core';
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { itemAt, kindOf, pathOf, withNewItem, withoutItem } from '../scene/items.ts';
import type { Item, Kind, Place } from '../scene/items.ts';
import { inFreePlace, newItem } from '../scene/placing.ts';
import { useText } from '../words.ts';
import { useEditor } from './context.ts';

/** What the toolbar and the shortcuts can do. Null stands for what cannot be done just now. */
export interface Commands {
  readonly add: (kind: Kind) => void;
  readonly duplicate: (() => void) | null;
  readonly remove: (() => void) | null;
  readonly undo: (() => void) | null;
  readonly redo: (() => void) | null;
  readonly deselect: () => void;
  /** The last command's effect, for a screen reader. */
  readonly news: string;
}

function stage(): HTMLElement | null {
  return document.querySelector('.pg-stage');
}

/** Runs a change that may remove the handle with the focus, and then keeps the focus nearby. */
function keepingFocus(change: () => void): void {
  flushSync(change);
  if (document.activeElement === document.body) stage()?.focus({ preventScroll: true });
}

/** Gives the focus to an item's first handle, which the figure draws a moment after the item. */
function useFocusOn(): (place: Place) => void {
  const [wanted, setWanted] = useState<Place | null>(null);
  useEffect(() => {
    const root = stage();
    if (!wanted || !root) return undefined;
    const path = pathOf(wanted);
    const selector = `[data-handle="${path}"], [data-handle="${path}.center"]`;
    const observer = new MutationObserver(() => seek());
    const seek = (): void => {
      const handle = root.querySelector<HTMLElement>(selector);
      handle?.focus({ preventScroll: true });
      if (handle) observer.disconnect();
    };
    observer.observe(root, { childList: true, subtree: true });
    seek();
    // A run that is playing has no handles, and one that comes much later must not take the focus.
    const done = new AbortController();
    for (const type of ['pointerdown', 'keydown']) {
      document.addEventListener(type, () => observer.disconnect(), {
        signal: done.signal,
        capture: true,
      });
    }
    return () => {
      done.abort();
      observer.disconnect();
    };
  }, [wanted]);
  return setWanted;
}

export function useCommands(): Commands {
  const [{ scene, selection, camera, past, future }, dispatch] = useEditor();
  const text = useText();
  const [news, setNews] = useState('');
  const focusOn = useFocusOn();
  const selected = itemAt(scene, selection);

  const insert = (item: Item): void => {
    const added = withNewItem(scene, item);
    try {
      dispatch({ type: 'edit', scene: parseScene(added.scene), selection: added.place });
      setNews(text.added(text.itemName(kindOf(item), added.place.index)));
      focusOn(added.place);
    } catch (error) {
      dispatch({ type: 'set', problem: { source: 'edit', error } });
    }
  };
  const remove = (item: Item, place: Place): void => {
    // Handles are kept by index, so the focus would pass to the next item and select it.
    if (stage()?.contains(document.activeElement)) stage()?.focus({ preventScroll: true });
    keepingFocus(() =>
      dispatch({ type: 'edit', scene: withoutItem(scene, place), selection: null }),
    );
    setNews(text.deleted(text.itemName(kindOf(item), place.index)));
  };
  const travel = (type: 'undo' | 'redo') => (): void => {
    keepingFocus(() => dispatch({ type }));
    setNews(text.travelled[type]);
  };

  return {
    add: (kind) => insert(newItem(kind, scene, camera)),
    duplicate: selected ? () => insert(inFreePlace(selected, scene, camera)) : null,
    remove: selected && selection ? () => remove(selected, selection) : null,
    undo: past.length > 0 ? travel('undo') : null,
    redo: future.length > 0 ? travel('redo') : null,
    deselect: () => keepingFocus(() => dispatch({ type: 'set', selection: null })),
    news,
  };
}
