import { vec, type Scene, type Vec } from '@carom/core';
import type { View } from '@carom/react';
import { useRef, type DOMAttributes, type PointerEvent } from 'react';
import { itemAt, placeOf, withItem, type Place } from '../scene/items.ts';
import { roundSize, roundTo } from '../scene/measures.ts';
import { anchorOf, movedTo } from '../scene/placing.ts';
import { useEditor } from '../state/context.ts';
import { pick } from './pick.ts';
import { snapField, snapPoint, type Snapping } from './snap.ts';

/** What the figure has on screen. In a paused run, its scene is not the one that is saved. */
export interface Shown {
  readonly view: View;
  readonly scene: Scene | null;
}

export interface StageControl {
  readonly listeners: DOMAttributes<HTMLElement>;
  readonly onShow: (shown: Shown) => void;
  /** Takes the scene that a handle offers. */
  readonly change: (scene: Scene) => void;
  /** Puts an item's anchor at a point. */
  readonly carry: (place: Place, to: Vec) => void;
  readonly commit: () => void;
}

/** A press on the canvas, and the item that it landed on. */
interface Press {
  readonly at: Vec;
  readonly place: Place | null;
  readonly toAnchor: Vec;
  moved: boolean;
}

const PIXELS = { reach: 7, fingerReach: 16, click: 4, grid: 24 };

/** Selection, dragging by an item's body, and snapping, around whichever figure is on the stage. */
export function useStage(): StageControl {
  const [{ snap, spacing }, dispatch] = useEditor();
  const shown = useRef<Shown | null>(null);
  const press = useRef<Press | null>(null);
  const handle = useRef('');
  // Null for typed numbers, and for a cancelled drag on its way back: neither may snap.
  const by = useRef<Snapping['by'] | null>(null);

  const snapping = (): Snapping | null => {
    if (!snap || !by.current || !shown.current) return null;
    const pixel = 1 / shown.current.view.scale;
    return { spacing: spacing ?? roundSize(PIXELS.grid * pixel), pixel, by: by.current };
  };
  const commit = (): void => dispatch({ type: 'commit' });
  const change = (next: Scene): void => {
    const [how, before] = [snapping(), shown.current?.scene];
    const draft = how && before ? snapField(before, next, handle.current, how) : next;
    dispatch({ type: 'set', draft });
  };
  const carry = (place: Place, to: Vec): void => {
    const [how, scene] = [snapping(), shown.current?.scene];
    const item = scene && itemAt(scene, place);
    if (!scene || !item) return;
    const anchor = how?.by === 'pointer' ? snapPoint(to, scene, item, how) : to;
    dispatch({ type: 'set', draft: withItem(scene, place, movedTo(item, anchor)) });
  };
  const abandon = (): void => {
    [by.current, press.current] = [null, null];
    // After the handle has offered the numbers it started with.
    setTimeout(() => dispatch({ type: 'set', draft: null }));
  };

  const onPointerDownCapture = (event: PointerEvent<HTMLElement>): void => {
    [by.current, press.current] = ['pointer', null];
    const onCanvas =
      event.target instanceof HTMLCanvasElement && event.target.closest('.carom-frame');
    if (!onCanvas || event.button !== 0 || !event.isPrimary || !shown.current?.scene) return;
    const { view, scene } = shown.current;
    const finger = event.pointerType === 'touch';
    const at = pixelOf(event);
    const place = pick(
      scene,
      view.toScene(at),
      PIXELS[finger ? 'fingerReach' : 'reach'] / view.scale,
    );
    const item = itemAt(scene, place);
    const toAnchor = item ? vec.sub(anchorOf(item), view.toScene(at)) : at;
    press.current = { at, place, toAnchor, moved: false };
    // A number box that has the focus must be done before the selection changes under it.
    event.currentTarget.focus({ preventScroll: true });
    // Empty canvas is for panning, and a moving finger scrolls the page.
    if (!place || finger) return;
    event.stopPropagation();
    if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
    dispatch({ type: 'set', selection: place });
  };
  const onPointerMove = (event: PointerEvent<HTMLElement>): void => {
    const [held, view] = [press.current, shown.current?.view];
    if (!held || !view) return;
    const at = pixelOf(event);
    held.moved ||= vec.distance(at, held.at) > PIXELS.click;
    if (!held.moved || !held.place || event.pointerType === 'touch') return;
    const { x, y } = vec.add(view.toScene(at), held.toAnchor);
    const step = roundSize(0.2 / view.scale);
    carry(held.place, { x: roundTo(x, step), y: roundTo(y, step) });
  };

  return {
    change,
    carry,
    commit,
    onShow: (next) => void (shown.current = next),
    listeners: {
      onPointerDownCapture,
      onPointerMove,
      onPointerUp() {
        if (press.current?.moved === false)
          dispatch({ type: 'set', selection: press.current.place });
        press.current = null;
        commit();
      },
      onPointerCancelCapture: abandon,
      onKeyDownCapture({ key, target }) {
        const onHandle = target instanceof HTMLElement && 'handle' in target.dataset;
        if (key === 'Escape') abandon();
        else if (key.startsWith('Arrow') || !onHandle) by.current = onHandle ? 'key' : null;
      },
      // Keys that bring a handle back to its start end a gesture without a commit.
      onKeyUpCapture: ({ key }) => key.startsWith('Arrow') && setTimeout(commit),
      onFocus({ target }) {
        if (target instanceof HTMLInputElement) by.current = null;
        const name = target.dataset.handle;
        if (!name) return;
        handle.current = name;
        dispatch({ type: 'set', selection: placeOf(name) });
      },
    },
  };
}

function pixelOf({ currentTarget, clientX, clientY }: PointerEvent<HTMLElement>): Vec {
  const frame = currentTarget.querySelector('.carom-frame') ?? currentTarget;
  const { left, top } = frame.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
