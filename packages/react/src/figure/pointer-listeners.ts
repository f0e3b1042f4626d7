import type { DOMAttributes, PointerEvent } from 'react';
import type { Lettering } from '../drawing/labels.ts';
import { termAt } from '../drawing/pointing.ts';
import type { Highlight, Picture } from '../picture/context.ts';
import { pixelOf } from '../picture/pixel-of.ts';
import type { PointerProps } from './props.ts';

/** What the listeners keep from one render to the next. */
export interface PointerMemory {
  /** The term that the pointer has lit. */
  term: string | null;
  readonly pressed: Set<number>;
}

interface PointerSetting extends Pick<Picture, 'view' | 'glyphs'> {
  readonly lettering: () => Lettering;
  readonly setLit: Highlight[1];
  readonly owner: PointerProps;
  readonly memory: PointerMemory;
}

/** Listeners for the frame: they light the term that is pointed at, and tell the figure's owner. */
export function pointerListeners(setting: PointerSetting): DOMAttributes<HTMLElement> {
  const { view, glyphs, lettering, setLit, owner, memory } = setting;
  const { pressed } = memory;
  const light = (term: string | null): void => {
    if (term !== memory.term) setLit((memory.term = term));
  };
  const lightUnder = (event: PointerEvent): void => {
    const pixel = pixelOf(event, event.currentTarget, view);
    light(termAt(pixel, glyphs.items(), lettering().captions, view));
  };
  const report = (name: keyof PointerProps, event: PointerEvent): void =>
    owner[name]?.(view.toScene(pixelOf(event, event.currentTarget, view)), event);
  const release = (event: PointerEvent): void => {
    if (pressed.delete(event.pointerId)) report('onPointerUp', event);
  };

  return {
    onPointerDown(event) {
      lightUnder(event);
      const { pointerId } = event;
      const target = event.target as Element;
      if (!target.matches('canvas, .carom-pad')) return;
      pressed.add(pointerId);
      // So that a drag is followed outside the frame. A script's pointer cannot be captured.
      if (owner.onPointerUp && event.isTrusted) target.setPointerCapture(pointerId);
      report('onPointerDown', event);
    },
    onPointerMove(event) {
      if (event.buttons === 0) lightUnder(event);
      const isDrag = pressed.has(event.pointerId);
      // A slide deck would take the finger's moves for a swipe.
      if (isDrag && event.pointerType === 'touch' && owner.onPointerDown && owner.onPointerMove)
        event.stopPropagation();
      if (event.buttons === 0 || isDrag) report('onPointerMove', event);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave(event) {
      pressed.delete(event.pointerId);
      if (event.pointerType !== 'touch') light(null);
    },
  };
}
