'use client';

import { useRef, useState, type FocusEvent, type PointerEvent } from 'react';

/** The handle that has the focus, and whether its numbers are shown. */
export interface Inspected {
  readonly id: string;
  readonly element: HTMLElement;
  readonly open: boolean;
}

interface Inspection {
  readonly inspected: Inspected | null;
  readonly focus: (id: string, element: HTMLElement) => void;
  readonly open: () => void;
  readonly listeners: {
    /** For the handles and for the boxes. */
    readonly onBlur: (event: FocusEvent) => void;
    /** For the handles. */
    readonly onPointerDownCapture: (event: PointerEvent) => void;
    readonly onPointerUpCapture: (event: PointerEvent) => void;
  };
}

const TAP_PIXELS = 6;

/** Closing the boxes moves what is under them, which must not happen in the middle of a click. */
function afterPress(page: Document, then: () => void): void {
  if (!page.body.matches(':active')) return void setTimeout(then);
  const done = new AbortController();
  const released = (): void => {
    done.abort();
    setTimeout(then);
  };
  for (const type of ['pointerup', 'pointercancel', 'click'])
    page.addEventListener(type, released, { capture: true, signal: done.signal });
}

/** A handle's numbers open for the keyboard or a tap, but not for a drag, and stay until the focus leaves. */
export function useInspected(): Inspection {
  const [inspected, setInspected] = useState<Inspected | null>(null);
  const press = useRef<{ x: number; y: number } | null>(null);
  const focusWithin = useRef(false);
  const open = (): void => setInspected((last) => last && { ...last, open: true });
  return {
    inspected,
    open,
    focus(id, element) {
      focusWithin.current = true;
      const byKeyboard = press.current === null;
      setInspected((last) => ({ id, element, open: byKeyboard || (last?.open ?? false) }));
    },
    listeners: {
      onBlur({ currentTarget, relatedTarget }) {
        const stays = relatedTarget?.closest('.carom-handles,.carom-numbers')?.closest('.carom');
        // Another window has taken the focus, and will give it back to the same handle.
        if (stays === currentTarget.closest('.carom') || !currentTarget.ownerDocument.hasFocus())
          return;
        focusWithin.current = false;
        press.current = null;
        afterPress(currentTarget.ownerDocument, () => focusWithin.current || setInspected(null));
      },
      onPointerDownCapture({ clientX: x, clientY: y }) {
        press.current = { x, y };
      },
      onPointerUpCapture({ clientX, clientY }) {
        const from = press.current;
        press.current = null;
        if (from && Math.hypot(clientX - from.x, clientY - from.y) < TAP_PIXELS) open();
      },
    },
  };
}
