'use client';

import { useImperativeHandle, useLayoutEffect, useRef, type ReactElement } from 'react';
import { present } from '../hooks/deferred.ts';
import type { CanvasProps, Renderer, SlotProps } from './renderer.ts';

// Each slot is an element inside the canvas, where it is not shown, and React keeps those in order.
const paints = new WeakMap<Element, SlotProps<Element>['paint']>();
const sizes = new WeakMap<Element, Omit<CanvasProps, 'children'>>();
const places = new WeakMap<Element, Map<Element, number>>();
const due = new WeakSet<Element>();

function paintNow(canvas: HTMLCanvasElement): void {
  due.delete(canvas);
  const [pen, size] = [canvas.getContext('2d'), sizes.get(canvas)];
  if (!pen || !size) return;
  const { view, pixelRatio } = size;
  const stretch = (side: 'width' | 'height'): number => {
    const pixels = Math.ceil(view[side]) * pixelRatio;
    if (canvas[side] !== Math.floor(pixels)) canvas[side] = Math.floor(pixels);
    return pixels / view[side];
  };
  pen.setTransform(stretch('width'), 0, 0, stretch('height'), 0, 0);
  pen.clearRect(0, 0, view.width, view.height);
  for (const slot of canvas.children) paints.get(slot)?.(pen);
}

function paintSoon(canvas: HTMLCanvasElement | null): void {
  if (!canvas || due.has(canvas)) return;
  due.add(canvas);
  const page = canvas.ownerDocument.defaultView ?? window;
  page.requestAnimationFrame(() => due.has(canvas) && paintNow(canvas));
}

function Canvas({ view, pixelRatio, children }: CanvasProps): ReactElement {
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current;
    if (!canvas) return undefined;
    const before = sizes.get(canvas);
    sizes.set(canvas, { view, pixelRatio });
    // Printing changes the ratio, and waits for no frame.
    if (before?.pixelRatio === pixelRatio) paintSoon(canvas);
    else paintNow(canvas);
    // A phone may take the pixels of a tab in the background.
    const restore = (): void => paintSoon(canvas);
    canvas.addEventListener('contextrestored', restore);
    return () => canvas.removeEventListener('contextrestored', restore);
  }, [view, pixelRatio]);
  return (
    <canvas ref={element} className="carom-layer">
      {children}
    </canvas>
  );
}

function Slot({ node, paint }: SlotProps<Element>): ReactElement {
  const element = useRef<HTMLSpanElement>(null);
  useImperativeHandle<Element | null, Element | null>(node, () => element.current, []);
  useLayoutEffect(() => {
    const canvas = element.current?.closest('canvas');
    if (!element.current || !canvas) return undefined;
    const changed = (): void => {
      places.delete(canvas);
      paintSoon(canvas);
    };
    paints.set(element.current, paint);
    changed();
    return changed;
  });
  return <span ref={element} />;
}

function addressOf(node: Element): number[] {
  const canvas = node.parentElement;
  if (!canvas) return [];
  const known =
    places.get(canvas) ?? new Map(Array.from(canvas.children, (slot, at) => [slot, at]));
  places.set(canvas, known);
  return [known.get(node) ?? 0];
}

/** Draws on a bare canvas, for carom.js, where no one has nodes of their own to add. */
export const renderer: Renderer<Element> = {
  library: present(true),
  Canvas,
  Slot,
  addressOf,
  repaint(node, when) {
    const canvas = node.closest('canvas');
    if (canvas) (when === 'now' ? paintNow : paintSoon)(canvas);
  },
};
