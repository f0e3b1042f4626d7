'use client';

import { useRef, type DOMAttributes, type PointerEvent } from 'react';
import type { Lettering } from '../drawing/labels.ts';
import { termAt } from '../drawing/pointing.ts';
import { useHighlight, type Picture } from '../picture/context.ts';
import { pixelOf } from '../picture/pixel-of.ts';
import type { PointerProps } from './props.ts';

/** Listeners for the frame: they light the term that is pointed at, and tell the figure's owner. */
export function usePointer(
  { view, glyphs }: Picture,
  lettering: () => Lettering,
  owner: PointerProps,
): DOMAttributes<HTMLElement> {
  const [, setLit] = useHighlight();
  const pointed = useRef<string | null>(null);
  const pressed = useRef(new Set<number>());

  const light = (term: string | null): void => {
    if (term !== pointed.current) setLit((pointed.current = term));
  };
  const lightUnder = (event: PointerEvent): void => {
    const pixel = pixelOf(event, event.currentTarget, view);
    light(termAt(pixel, glyphs.items(), lettering().captions, view));
  };
  const report = (name: keyof PointerProps, event: PointerEvent): void =>
    owner[name]?.(view.toScene(pixelOf(event, event.currentTarget, view)), event);
  const release = (event: PointerEvent): void => {
    if (pressed.current.delete(event.pointerId)) report('onPointerUp', event);
  };

  return {
    onPointerDown(event) {
      lightUnder(event);
      const { target, pointerId } = event;
      if (!(target instanceof Element) || !target.matches('canvas, .carom-pad')) return;
      pressed.current.add(pointerId);
      // So that a drag is followed outside the frame. A script's pointer cannot be captured.
      if (owner.onPointerUp && event.isTrusted) target.setPointerCapture(pointerId);
      report('onPointerDown', event);
    },
    onPointerMove(event) {
      if (event.buttons === 0) lightUnder(event);
      const isDrag = pressed.current.has(event.pointerId);
      // A slide deck would take the finger's moves for a swipe.
      if (isDrag && event.pointerType === 'touch' && owner.onPointerDown && owner.onPointerMove)
        event.stopPropagation();
      if (event.buttons === 0 || isDrag) report('onPointerMove', event);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave(event) {
      pressed.current.delete(event.pointerId);
      if (event.pointerType !== 'touch') light(null);
    },
  };
}
