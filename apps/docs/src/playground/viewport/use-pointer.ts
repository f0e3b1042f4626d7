import { vec, type Vec } from '@carom/core';
import { useEffect, useRef, type DOMAttributes, type PointerEvent } from 'react';
import { useEditor } from '../state/context.ts';
import { AT_REST } from '../state/editor.ts';
import { dragFor, type Drag } from './drags.ts';
import { snappingOf, type InputRef } from './input.ts';

/** In pixels: how near a press must be to a shape, and how far it may slip and still be a click. */
const MOUSE = { reach: 7, slip: 4 };
const FINGER = { reach: 16, slip: 8 };

interface Held {
  readonly at: Vec;
  readonly slip: number;
  /** Null if a handle has the press. */
  readonly drag: Drag | null;
  isDrag: boolean;
}

function pixelOf({ currentTarget, clientX, clientY }: PointerEvent<HTMLElement>): Vec {
  const frame = currentTarget.querySelector('.carom-frame') ?? currentTarget;
  const { left, top } = frame.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** The name of the handle that an element is, or is the pad of. */
function handleName(target: Element): string | undefined {
  let knob: Element | null = target.matches('.carom-pad, .carom-handle') ? target : null;
  while (knob && !knob.matches('.carom-handle')) knob = knob.nextElementSibling;
  return knob?.getAttribute('data-handle') ?? undefined;
}

/** Turns presses in the picture into clicks and drags, for the tool in hand. */
export function usePointer(input: InputRef): DOMAttributes<HTMLElement> {
  const [editor, dispatch] = useEditor();
  const held = useRef<Held | null>(null);

  const abandon = (): void => {
    held.current = null;
    Object.assign(input.current, { by: null });
    // After a handle has offered the numbers it started with.
    setTimeout(() => dispatch({ type: 'set', ...AT_REST }));
  };
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      // It calls off the drag, and does nothing more.
      if (held.current?.drag) event.preventDefault();
      abandon();
    };
    document.addEventListener('keydown', onKey, true);
    return () => document.removeEventListener('keydown', onKey, true);
  });

  const onPointerDownCapture = (event: PointerEvent<HTMLElement>): void => {
    const { view, isStill } = Object.assign(input.current, { by: 'pointer' as const });
    const { target, currentTarget } = event;
    // A second finger means to pan or zoom.
    if (!event.isPrimary && held.current?.drag) abandon();
    if (!view || !(target instanceof Element) || event.button !== 0 || !event.isPrimary) return;
    const isFinger = event.pointerType === 'touch';
    const { reach, slip } = isFinger ? FINGER : MOUSE;
    const at = pixelOf(event);
    const handle = handleName(target);
    const adds = event.shiftKey || editor.tool === 'several';
    // Among several, an item's own handle stands for the item.
    const isForSeveral = (adds || editor.selection.length > 1) && !handle?.startsWith('selection');
    const isLargePad = isFinger && target.hasAttribute('data-large');
    const isOurs = handle ? isForSeveral || isLargePad : target.matches('.carom-frame canvas');
    held.current = handle ? { at, slip, drag: null, isDrag: false } : null;
    if (!isOurs || (!isStill && editor.tool === 'move')) return;

    // A number box that has the focus must be done before the selection changes under it.
    currentTarget.focus({ preventScroll: true });
    const [pixel, snapping] = [1 / view.scale, snappingOf(input.current, editor)];
    const drag = dragFor({
      editor,
      dispatch,
      at: view.toScene(at),
      pixel,
      reach: reach * pixel,
      snapping,
      adds,
    });
    // With no tool in hand, a finger that moves over the canvas scrolls the page.
    const scrolls = isFinger && editor.tool === 'move' && (!handle || isLargePad);
    held.current = { at, slip, drag: scrolls ? { click: drag.click } : drag, isDrag: false };
    if (scrolls || !drag.move) return;
    event.stopPropagation();
    if (event.isTrusted) currentTarget.setPointerCapture(event.pointerId);
  };

  const onPointerMoveCapture = (event: PointerEvent<HTMLElement>): void => {
    const [press, { view }] = [held.current, input.current];
    if (!view || !event.isPrimary || (!press && editor.tool !== 'pen')) return;
    const at = pixelOf(event);
    if (!press) return dispatch({ type: 'set', penTip: view.toScene(at) });
    press.isDrag ||= vec.distance(at, press.at) > press.slip;
    if (press.isDrag) press.drag?.move?.(view.toScene(at));
    // Not even a handle hears of a slip.
    else event.stopPropagation();
  };

  const onPointerUp = (): void => {
    const press = held.current;
    held.current = null;
    press?.drag?.[press.isDrag ? 'drop' : 'click']?.();
    dispatch({ type: 'commit' });
  };

  return {
    onPointerDownCapture,
    onPointerMoveCapture,
    onPointerUp,
    onPointerCancelCapture: abandon,
    // Or the browser would take the focus away again, and Shift would select text.
    onMouseDownCapture: (event) => held.current?.drag && event.preventDefault(),
  };
}
