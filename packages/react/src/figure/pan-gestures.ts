import { vec, type Vec } from '@carom/core';
import { clamp, type Size } from '../drawing/view.ts';
import { pixelOf } from '../picture/pixel-of.ts';

export interface Camera {
  readonly size: Size;
  readonly move: (from: Vec, to: Vec, factor: number) => void;
}

/**
 * Pans and zooms by pointer until `signal` aborts. A plain wheel and a single finger are left
 * to the page, which scrolls by them.
 */
export function listenForPanning(
  frame: HTMLElement,
  camera: { readonly current: Camera },
  signal: AbortSignal,
): void {
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => frame.addEventListener(name, listener, { signal, passive: false });
  const at = (pointer: MouseEvent | Touch): Vec => pixelOf(pointer, frame, camera.current.size);
  const onCanvas = ({ target }: Event): boolean => target instanceof HTMLCanvasElement;
  let held: Vec | null = null;
  let pinch: { middle: Vec; spread: number } | null = null;

  on('pointerdown', (event) => {
    if (event.pointerType === 'touch' || event.button !== 0 || !onCanvas(event)) return;
    held = at(event);
    if (event.isTrusted && event.target instanceof Element) {
      event.target.setPointerCapture(event.pointerId);
    }
  });
  on('pointermove', (event) => {
    if (held) camera.current.move(held, (held = at(event)), 1);
    // A slide deck would take each finger of a pinch for a swipe.
    if (pinch) event.stopPropagation();
  });
  on('pointerup', () => (held = null));
  on('pointercancel', () => (held = null));
  // Panning without a drag, for those who cannot hold a button down.
  on('dblclick', (event) => {
    const { size, move } = camera.current;
    if (onCanvas(event)) move(at(event), { x: size.width / 2, y: size.height / 2 }, 1);
  });
  // A trackpad's pinch arrives as a wheel with Ctrl.
  on('wheel', (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    camera.current.move(at(event), at(event), Math.exp(clamp(-event.deltaY, -25, 25) / 100));
  });

  const followFingers = (event: TouchEvent): void => {
    const [a, b] = Array.from(event.targetTouches, at);
    const before = pinch;
    pinch = a && b ? { middle: vec.lerp(a, b, 0.5), spread: vec.distance(a, b) || 1 } : null;
    if (pinch && event.cancelable) event.preventDefault();
    if (pinch && before)
      camera.current.move(before.middle, pinch.middle, pinch.spread / before.spread);
  };
  for (const name of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
    on(name, followFingers);
  }
}
