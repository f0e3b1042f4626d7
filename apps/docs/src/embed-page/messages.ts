import { encodeScene, type Scene } from '@carom/core';

/** What the embed page tells the page around it. */
export type EmbedMessage =
  | { readonly type: 'carom-height'; readonly height: number }
  | { readonly type: 'carom-change'; readonly scene: Scene; readonly link: string }
  | { readonly type: 'carom-error'; readonly message: string };

function post(message: EmbedMessage): void {
  // The parent's origin is unknown, and it learns only of the scene that it put here itself.
  if (window.parent !== window) window.parent.postMessage(message, '*');
}

export function reportError(message: string): void {
  post({ type: 'carom-error', message });
}

export function reportChanges(content: HTMLElement): void {
  content.addEventListener('carom-change', (event) => {
    if (!(event instanceof CustomEvent)) return;
    const scene: Scene = event.detail.scene;
    post({ type: 'carom-change', scene, link: encodeScene(scene) });
  });
}

/** Reports at first, on each change, and when asked by a parent that began to listen late. */
export function reportHeight(content: HTMLElement): void {
  let reported = 0;
  const report = (): void => {
    const height = Math.ceil(content.getBoundingClientRect().height);
    // A hidden frame has no height, which is not a height to give it.
    if (height > 0 && height !== reported) post({ type: 'carom-height', height });
    reported = height;
  };
  new ResizeObserver(report).observe(content);
  // A browser does not run that observer in a frame from another site until it scrolls into view.
  setTimeout(report);
  window.addEventListener('message', ({ source, data }) => {
    if (source !== window.parent || data?.type !== 'carom-ask-height') return;
    reported = 0;
    report();
  });
}
