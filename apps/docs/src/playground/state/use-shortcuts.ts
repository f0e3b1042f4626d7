import { useEffect } from 'react';
import type { Commands } from './use-commands.ts';

/** Whether keys and pastes belong to a text box or a dialog, and not to the editor. */
export function isTakenOver(target: EventTarget | null): boolean {
  const own = 'textarea, input:not([type=checkbox], [type=radio], [type=range]), dialog';
  return target instanceof Element && target.closest(own) !== null;
}

// Tab would pass other items' handles on the way, and select each.
function goToPanel(): void {
  const first = (selector: string): HTMLElement | null =>
    document.querySelector(`.pg-panel ${selector}`);
  (first(':is(.pg-box input, textarea)') ?? first('input:checked'))?.focus();
}

function commandFor(event: KeyboardEvent, commands: Commands): (() => void) | null {
  if (event.altKey) return null;
  if (!event.ctrlKey && !event.metaKey) {
    const onStage = event.target instanceof Element && event.target.closest('.pg-stage');
    if (onStage && event.key.toLowerCase() === 'i') return goToPanel;
    if (event.key === 'Escape') return commands.deselect;
    return event.key === 'Delete' || event.key === 'Backspace' ? commands.remove : null;
  }
  const key = event.key.toLowerCase();
  if (key === 'z') return event.shiftKey ? commands.redo : commands.undo;
  if (key === 'y') return commands.redo;
  return key === 'd' ? commands.duplicate : null;
}

export function useShortcuts(commands: Commands): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const command = commandFor(event, commands);
      if (!command || event.defaultPrevented || isTakenOver(event.target)) return;
      event.preventDefault();
      command();
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [commands]);
}
