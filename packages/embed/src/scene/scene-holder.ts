import { decodeScene, type Scene } from '@carom/core';
import { attempt } from '@carom/react';
import { describeSource, fetchText, type LoadError } from './fetch-text.ts';
import { carriesScene, readScene } from './read-scene.ts';

/** What an element has to show. */
export type Content =
  | { readonly kind: 'scene'; readonly scene: Scene }
  | { readonly kind: 'loading'; readonly src: string }
  | { readonly kind: 'error'; readonly error: Error };

function contentOf(read: () => Scene): Content {
  const { value, error } = attempt(read);
  return error ? { kind: 'error', error } : { kind: 'scene', scene: value };
}

/** Keeps an element's scene outside React, so that it outlasts the element leaving the page. */
export class SceneHolder {
  content: Content;
  #request: AbortController | null = null;
  readonly #onChange: () => void;

  constructor(opening: Scene, onChange: () => void) {
    this.content = { kind: 'scene', scene: opening };
    this.#onChange = onChange;
  }

  /** Takes a scene that is known to be sound. */
  keep(scene: Scene): void {
    this.#set({ kind: 'scene', scene });
  }

  /** Takes whatever a page offers as a scene. */
  read(input: unknown): void {
    this.#set(contentOf(() => readScene(input)));
  }

  /** Takes the scene at an address. Nothing is asked for until `load`. */
  pointAt(src: string): void {
    this.#set(carriesScene(src) ? contentOf(() => decodeScene(src)) : { kind: 'loading', src });
  }

  /** Starts the request that is owed, if there is one. */
  load(base: string): void {
    if (this.content.kind !== 'loading' || this.#request) return;
    const { src } = this.content;
    const { signal } = (this.#request = new AbortController());
    fetchText(src, base, signal)
      .then(
        (text): Content => {
          const { value, error: cause } = attempt(() => readScene(text));
          if (!cause) return { kind: 'scene', scene: value };
          const message = `${describeSource(src)}: ${cause.message}`;
          return { kind: 'error', error: new Error(message, { cause }) };
        },
        (error: LoadError): Content => ({ kind: 'error', error }),
      )
      .then((content) => signal.aborted || this.#set(content), reportError);
  }

  /** Drops a request under way. The next `load` makes it again. */
  stop(): void {
    this.#request?.abort();
    this.#request = null;
  }

  #set(content: Content): void {
    this.stop();
    this.content = content;
    this.#onChange();
  }
}
