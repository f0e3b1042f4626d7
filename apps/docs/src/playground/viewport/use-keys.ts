import { useEffect, useRef, type DOMAttributes, type KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { isAmong, placeOf } from '../scene/items.ts';
import { useEditor } from '../state/context.ts';
import type { InputRef } from './input.ts';

const PASSING_KEYS = new Set(['Tab', 'Shift', 'Control', 'Meta', 'Alt', 'Escape']);

/** Tab only passes a handle. Any other key on it, or any other way to its focus, selects its item. */
export function useKeys(input: InputRef): DOMAttributes<HTMLElement> {
  const [{ selection, tool, pen, penTip }, dispatch] = useEditor();
  const isPassing = useRef(false);
  useEffect(() => {
    const done = new AbortController();
    const options = { signal: done.signal, capture: true };
    const note = (event: Event): void => {
      // When the window gets its focus back, so does the handle that had it.
      isPassing.current =
        event.type === 'blur'
          ? event.target === window || isPassing.current
          : event.type === 'keydown' && Reflect.get(event, 'key') === 'Tab';
    };
    for (const type of ['keydown', 'keyup', 'pointerdown', 'blur'])
      window.addEventListener(type, note, options);
    return () => done.abort();
  }, []);

  const onKeyDownCapture = (event: KeyboardEvent): void => {
    const { key, shiftKey, target } = event;
    const name = target instanceof HTMLElement ? target.dataset.handle : undefined;
    const isArrow = key.startsWith('Arrow');
    if (isArrow || !name) Object.assign(input.current, { by: name ? 'key' : null });
    if (!name || PASSING_KEYS.has(key)) return;
    const place = placeOf(name);
    if (key === ' ') {
      event.preventDefault();
      if (place)
        dispatch(shiftKey ? { type: 'toggle', place } : { type: 'select', places: [place] });
      else if (name === 'pen' && penTip)
        dispatch({ type: 'set', pen: [...pen, { at: penTip, ...(shiftKey && { pull: 'auto' }) }] });
    } else if (place && (isArrow || key === 'Enter' || !isAmong(selection, place))) {
      // The key's own effect, which comes next, is on what is selected.
      flushSync(() => dispatch({ type: 'select', places: [place] }));
    }
  };

  return {
    onKeyDownCapture,
    // Keys that bring a handle back to its start end a gesture without a commit.
    onKeyUpCapture: ({ key }) =>
      key.startsWith('Arrow') && setTimeout(() => dispatch({ type: 'commit' })),
    onFocus({ target }) {
      const { handle } = target.dataset;
      Object.assign(
        input.current,
        handle ? { handle } : target instanceof HTMLInputElement && { by: null },
      );
      const place = placeOf(handle ?? '');
      // After a tap that picks one of several, the browser gives its handle the focus.
      if (place && !isPassing.current && tool !== 'several')
        dispatch({ type: 'select', places: [place] });
    },
  };
}
