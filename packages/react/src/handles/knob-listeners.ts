import type { DOMAttributes, PointerEvent } from 'react';
import { arrowOf, consume } from '../controls/keys.ts';
import type { Placed } from './place.ts';
import type { Gestures } from './use-gestures.ts';

/** The handles, and those who hear of what is done to them. */
export interface KnobOwner {
  readonly placed: readonly Placed[];
  readonly gestures: Gestures;
  readonly focus: (id: string, element: HTMLElement) => void;
  readonly edit: () => void;
}

const STARTS_A_NUMBER = /^[\d.-]$/;

/** The listeners of a handle and of the pad that comes before it. They last as long as it does. */
export function knobListeners(
  id: string,
  latest: { readonly current: KnobOwner },
): Record<'pad' | 'knob', DOMAttributes<HTMLElement>> {
  const find = (): Placed | undefined => latest.current.placed.find(({ spec }) => spec.id === id);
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
      const placed = find();
      if (placed) latest.current.gestures.grab(event, placed);
    },
    onPointerMoveCapture: following('drag'),
    onPointerUpCapture: following('release'),
    onPointerCancel: following('release'),
    onLostPointerCapture: following('release'),
  };
  const knob: DOMAttributes<HTMLElement> = {
    ...pad,
    onFocus(event) {
      latest.current.focus(id, event.currentTarget);
      find()?.spec.onFocus?.();
    },
    onBlur: () => latest.current.gestures.lift(),
    onKeyDownCapture(event) {
      const { gestures, edit } = latest.current;
      const placed = find();
      if (placed) gestures.press(event, placed.spec);
      if (event.ctrlKey || event.metaKey || event.altKey || gestures.held) return;
      if (event.key === 'Enter') consume(event);
      // A digit goes on to land in the box that now has the focus.
      else if (STARTS_A_NUMBER.test(event.key)) event.stopPropagation();
      else return;
      edit();
    },
    onKeyUpCapture(event) {
      if (!arrowOf(event.key)) return;
      event.stopPropagation();
      latest.current.gestures.lift();
    },
  };
  return { pad, knob };
}
