import { parseScene } from '@carom/core';
import { useEffect } from 'react';
import { formatScene } from '../scene/format.ts';
import { allItems, EMPTY_SCENE, itemsAt } from '../scene/items.ts';
import { withNewItems } from '../scene/placing.ts';
import { useEditor } from './context.ts';
import { sceneToEdit } from './editor.ts';
import type { Commands } from './use-commands.ts';
import { isTakenOver } from './use-shortcuts.ts';

/** Copied items are a scene under this comment, which says to add them and not to open them. */
const HEADING = '// Carom items';

/** Copies, cuts and pastes the selection, between tabs too. */
export function useClipboard({ paste, remove }: Commands): void {
  const [editor, dispatch] = useEditor();
  useEffect(() => {
    const copy = (event: ClipboardEvent): void => {
      const isText = isTakenOver(event.target) || getSelection()?.toString();
      if (isText || editor.selection.length === 0) return;
      const { scene } = withNewItems(EMPTY_SCENE, itemsAt(sceneToEdit(editor), editor.selection));
      event.clipboardData?.setData('text/plain', `${HEADING}\n${formatScene(scene)}`);
      event.preventDefault();
      if (event.type === 'cut') remove?.();
    };
    const take = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      if (isTakenOver(event.target) || !text.startsWith(HEADING)) return;
      event.preventDefault();
      try {
        paste(allItems(parseScene(text)));
      } catch (error) {
        dispatch({ type: 'set', problem: { source: 'paste', error } });
      }
    };
    const done = new AbortController();
    document.addEventListener('copy', copy, done);
    document.addEventListener('cut', copy, done);
    // Before the listener that opens whatever else is pasted.
    document.addEventListener('paste', take, { signal: done.signal, capture: true });
    return () => done.abort();
  }, [editor, dispatch, paste, remove]);
}
