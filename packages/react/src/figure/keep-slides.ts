import type { DOMAttributes, PointerEvent } from 'react';

function keep(event: PointerEvent): void {
  const target = event.target as Element;
  if (event.pointerType === 'touch' && target.matches('.carom-track input'))
    event.stopPropagation();
}

/** Props that keep a finger on one of the kit's sliders from a slide deck, which would see a swipe. */
export const KEEPING_SLIDES: DOMAttributes<HTMLElement> = {
  onPointerDownCapture: keep,
  onPointerMoveCapture: keep,
  onPointerUpCapture: keep,
};
