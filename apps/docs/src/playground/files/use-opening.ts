import { useCallback, useEffect, useState } from 'react';
import { openIfActivity } from '../activity/address.ts';
import { useEditor } from '../state/context.ts';
import { isTakenOver } from '../state/use-shortcuts.ts';
import { readScene, textOf, uncheckedScene } from './read-scene.ts';
import { Refusal } from './refusal.ts';

export interface Opening {
  readonly openFiles: (files: readonly File[]) => void;
  /** Whether a file is being held over the page. */
  readonly hovering: boolean;
}

/** Opens what is chosen, dropped or pasted. Anything bad is reported, and changes nothing. */
export function useOpening(): Opening {
  const [, dispatch] = useEditor();
  const [hovering, setHovering] = useState(false);

  const open = useCallback(
    async (given: File | string): Promise<void> => {
      const isText = typeof given === 'string';
      let text = '';
      try {
        if (await openIfActivity(given)) return;
        text = isText ? given : await textOf(given);
        dispatch({ type: 'open', ...readScene(text) });
      } catch (error) {
        const from = isText
          ? ({ source: 'paste' } as const)
          : ({ source: 'file', name: given.name } as const);
        dispatch({ type: 'set', problem: { ...from, error, scene: uncheckedScene(text) } });
      }
    },
    [dispatch],
  );
  const openFiles = useCallback(
    ([file, ...others]: readonly File[]): void => {
      if (others.length > 0) {
        const error = new Refusal((words) => words.oneFileOnly(others.length + 1));
        dispatch({ type: 'set', problem: { source: 'edit', error } });
      } else if (file) void open(file);
    },
    [dispatch, open],
  );

  useEffect(() => {
    // A text box takes text, but has no use for a file.
    const isOurs = (event: Event, data: DataTransfer | null): data is DataTransfer =>
      data !== null && (data.types.includes('Files') || !isTakenOver(event.target));
    const take = (event: Event, data: DataTransfer | null): void => {
      setHovering(false);
      if (event.defaultPrevented || !isOurs(event, data)) return;
      event.preventDefault();
      if (data.files.length > 0) openFiles([...data.files]);
      else void open(data.getData('text/plain'));
    };
    const hover = (event: DragEvent): void => {
      if (!isOurs(event, event.dataTransfer)) return;
      event.preventDefault();
      setHovering(true);
    };
    const done = new AbortController();
    document.addEventListener('paste', (event) => take(event, event.clipboardData), done);
    document.addEventListener('drop', (event) => take(event, event.dataTransfer), done);
    document.addEventListener('dragover', hover, done);
    document.addEventListener(
      'dragleave',
      (event) => event.relatedTarget || setHovering(false),
      done,
    );
    return () => done.abort();
  }, [open, openFiles]);

  return { openFiles, hovering };
}
