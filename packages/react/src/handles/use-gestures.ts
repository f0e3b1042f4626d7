'use client';

import { vec, type Vec } from '@carom/core';
import { useEffect, useRef, useState, type KeyboardEvent, type PointerEvent } from 'react';
import { flushSync } from 'react-dom';
import { arrowOf, consume } from '../controls/keys.ts';
import { insideFrame } from '../drawing/inside-frame.ts';
import { useBrowserLayoutEffect } from '../hooks/use-browser-layout-effect.ts';
import { useLatest } from '../hooks/use-latest.ts';
import { usePicture } from '../picture/context.ts';
import { pixelOf } from '../picture/pixel-of.ts';
import { Gesture } from './gesture.ts';
import type { Favoured, Placed } from './place.ts';
import { numbersOf, type HandleSpec } from '../picture/handle-spec.ts';

interface Grip {
  readonly pointerId: number;
  /** From the pointer to the handle's point, and from there to where it is shown. */
  readonly toAnchor: Vec;
  readonly offset: Vec;
  readonly downAt: Vec;
  /** Whether the pointer has gone further than a click slips. */
  readonly isDrag: boolean;
}

export interface Gestures {
  readonly favoured: Favoured | null;
  /** The id of the handle under a pointer that is down. */
  readonly held: string | null;
  readonly grab: (event: PointerEvent, placed: Placed) => void;
  readonly drag: (event: PointerEvent) => void;
  readonly release: (event: PointerEvent) => void;
  readonly press: (event: KeyboardEvent, spec: HandleSpec) => void;
  /** Ends a gesture of the keyboard. */
  readonly lift: () => void;
  readonly type: (spec: HandleSpec, numbers: readonly number[]) => void;
}

const NO_OFFSET: Vec = { x: 0, y: 0 };
const SHIFT_STEPS = 10;
/** In pixels. */
const SLIP = { mouse: 3, finger: 6 };

/** Turns the pointer's and the keyboard's events into one gesture at a time. */
export function useGestures(
  specs: readonly HandleSpec[],
  onGesture: (active: boolean) => void,
): Gestures {
  const { view, frame } = usePicture();
  const rendered = useLatest(specs);
  const active = useRef<{ gesture: Gesture; grip?: Grip } | null>(null);
  const [favoured, setFavoured] = useState<Favoured | null>(null);
  const [held, setHeld] = useState<string | null>(null);

  const end = (how: 'commit' | 'cancel'): void => {
    const gesture = active.current?.gesture;
    if (!gesture) return;
    active.current = null;
    gesture[how]();
    setHeld(null);
    setFavoured((last) => last && { id: last.id, offset: NO_OFFSET });
    // After the render that the last change causes, so that it counts as part of the gesture.
    queueMicrotask(() => onGesture(active.current !== null));
  };
  const begin = (spec: HandleSpec, grip?: Grip): Gesture => {
    end('commit');
    const gesture = new Gesture(spec, () => rendered.current.find(({ id }) => id === spec.id));
    active.current = { gesture, grip };
    onGesture(true);
    return gesture;
  };
  // A handle that is removed in mid-gesture sends no more events.
  useBrowserLayoutEffect(() => {
    if (!specs.some(({ id }) => id === active.current?.gesture.id)) end('commit');
  });
  useEffect(() => () => onGesture(false), [onGesture]);

  const pixel = (event: PointerEvent): Vec =>
    pixelOf(event, frame.current ?? event.currentTarget, view);

  return {
    favoured,
    held,
    grab(event, { spec, anchor, shown }) {
      if (event.button !== 0 || active.current?.grip) return;
      // A pointer made by a script cannot be captured.
      if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
      const downAt = pixel(event);
      const [toAnchor, offset] = [vec.sub(anchor, downAt), vec.sub(shown, anchor)];
      begin(spec, { pointerId: event.pointerId, toAnchor, offset, downAt, isDrag: false });
      setHeld(spec.id);
    },
    drag(event) {
      const { gesture, grip } = active.current ?? {};
      if (!gesture || grip?.pointerId !== event.pointerId) return;
      const at = pixel(event);
      if (!grip.isDrag) {
        if (
          vec.distance(at, grip.downAt) < SLIP[event.pointerType === 'touch' ? 'finger' : 'mouse']
        )
          return;
        active.current = { gesture, grip: { ...grip, isDrag: true } };
        setFavoured({ id: gesture.id, offset: grip.offset });
      }
      const to = view.toScene(insideFrame(vec.add(at, grip.toAnchor), view, 0));
      // React would put a move off until after this frame, and the picture would trail the pointer.
      flushSync(() => gesture.offer((spec) => spec.dragged(to, view)));
    },
    release(event) {
      if (active.current?.grip?.pointerId !== event.pointerId) return;
      end(event.type === 'pointercancel' ? 'cancel' : 'commit');
    },
    press(event, spec) {
      const arrow = arrowOf(event.key);
      if (event.key === 'Escape' && active.current) {
        consume(event);
        end('cancel');
      } else if (arrow && !event.altKey && !event.ctrlKey && !event.metaKey) {
        consume(event);
        if (active.current?.grip) return;
        const presses = vec.scale(arrow, event.shiftKey ? SHIFT_STEPS : 1);
        const gesture = active.current?.gesture ?? begin(spec);
        setFavoured({ id: spec.id, offset: NO_OFFSET });
        gesture.offer((latest) => latest.nudged(numbersOf(latest), presses, view));
      }
    },
    lift() {
      if (!active.current?.grip) end('commit');
    },
    type(spec, numbers) {
      begin(spec).offer((latest) => latest.typed(numbers));
      end('commit');
    },
  };
}
