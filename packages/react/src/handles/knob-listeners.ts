import type { DOMAttributes, PointerEvent } from 'react';
import { arrowOf, consume } from '../controls/keys.ts';
import type { Placed } from './place.ts';
import type { Gestures } from './use-gestures.ts';

/** A handle, and those who hear of what is done to it. */
export interface KnobOwner {
  readonly placed: Placed;
  readonly gestures: Gestures;
  readonly onFocus: (element: HTMLElement) => void;
  readonly onEdit: () => void;
}

const STARTS_A_NUMBER = /^[\d.-]$/;

/** The listeners of a handle and of the pad that comes before it. They last as long as it does. */
export function knobListeners(latest: {
  readonly current: KnobOwner;
}): Record<'pad' | 'knob', DOMAttributes<HTMLElement>> {
  const following =
    (action: 'drag' | 'release') =>
    (event: PointerEvent): void => {
      const { gestures } = latest.current;
      // A slide deck would take the finger's moves for a swipe.
      const isLeftToPage = event.currentTarget.hasAttribute('data-large') && !gestures.held;
      if (event.pointerType === 'touch' && !isLeftToPage) event.stopPropagation();
      gestures[action](event);
    };
  const pad: DOMAttributes<HTMLElement> = {
    onPointerDownCapture(event) {
      const { currentTarget: own } = event;
      if (event.button !== 0 || (own.hasAttribute('data-large') && event.pointerType === 'touch'))
        return;
      consume(event);
      const knob = own.hasAttribute('data-handle') ? own : own.nextElementSibling;
      // Not `instanceof`, which fails for a figure in another window.
      (knob as HTMLElement | null)?.focus({ preventScroll: true });
      latest.current.gestures.grab(event, latest.current.placed);
    },
    onPointerMoveCapture: following('drag'),
    onPointerUpCapture: following('release'),
    onPointerCancel: following('release'),
    onLostPointerCapture: following('release'),
  };
  const knob: DOMAttributes<HTMLElement> = {
    ...pad,
    onFocus(event) {
      latest.current.onFocus(event.currentTarget);
      latest.current.placed.spec.onFocus?.();
    },
    onBlur: () => latest.current.gestures.lift(),
    onKeyDownCapture(event) {
      const { gestures, placed, onEdit } = latest.current;
      gestures.press(event, placed.spec);
      if (event.ctrlKey || event.metaKey || event.altKey || gestures.held) return;
      if (event.key === 'Enter') consume(event);
      // A digit goes on to land in the box that now has the focus.
      else if (STARTS_A_NUMBER.test(event.key)) event.stopPropagation();
      else return;
      onEdit();
    },
    onKeyUpCapture(event) {
      if (!arrowOf(event.key)) return;
      event.stopPropagation();
      latest.current.gestures.lift();
    },
  };
  return { pad, knob };
}
