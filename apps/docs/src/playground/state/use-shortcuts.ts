import { useEffect } from 'react';
import type { Commands } from './use-commands.ts';

const CORNER_HANDLE = /\.(points|d)\.\d+$/;

/** Whether keys and pastes belong to a text box or a dialog, and not to the editor. */
export function isTakenOver(target: EventTarget | null): boolean {
  const own = 'textarea, input:not([type=checkbox], [type=radio], [type=range]), dialog';
  return target instanceof Element && target.closest(own) !== null;
}

function goToPanel(): void {
  const first = (selector: string): HTMLElement | null =>
    document.querySelector(`.pg-panel ${selector}`);
  const box = first(':is(.pg-box input, textarea)');
  // With the caret at its end, a long number would show only its last digits.
  if (box instanceof HTMLInputElement) box.setSelectionRange(0, box.value.length, 'backward');
  (box ?? first('input:checked'))?.focus();
}

function commandFor(event: KeyboardEvent, commands: Commands): (() => void) | null {
  if (event.altKey) return null;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === 'z') return event.shiftKey ? commands.redo : commands.undo;
    return { y: commands.redo, d: commands.duplicate, a: commands.selectAll }[key] ?? null;
  }
  const target = event.target instanceof HTMLElement ? event.target : null;
  const onCorner = CORNER_HANDLE.test(target?.dataset.handle ?? '');
  if (key === 'delete' || key === 'backspace')
    return onCorner ? commands.removeCorner : commands.remove;
  if (onCorner && ['+', '=', 'insert'].includes(key)) return commands.addCorner;
  if (key === 'i' && target?.closest('.pg-viewport')) return goToPanel;
  return key === 'escape' ? commands.letGo : null;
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
