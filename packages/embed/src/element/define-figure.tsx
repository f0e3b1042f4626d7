import type { Scene } from '@carom/core';
import type { FrameProps } from '@carom/react';
import type { ReactElement } from 'react';
import { readAttributes } from '../attributes/table.ts';
import type { FigureKind } from './kind.ts';
import { copyOf } from '../scene/read-scene.ts';
import { SceneHolder } from '../scene/scene-holder.ts';
import { languageOf, watchLanguage } from './language.ts';
import { mountIn, type Mount } from './mount.ts';
import { Notice } from './Notice.tsx';

const LIKELY_VIEW = { x: 0, y: 0, width: 340, height: 210 };

/** Defines the element `name`, unless an earlier copy of this script has. */
export function defineFigure<Props extends FrameProps>(
  name: string,
  kind: FigureKind<Props>,
): void {
  if (customElements.get(name)) return;

  class CaromFigure extends HTMLElement {
    static readonly observedAttributes = ['scene', 'src', ...Object.keys(kind.attributes)];

    readonly #shadow = this.attachShadow({ mode: 'open' });
    readonly #holder = new SceneHolder(kind.opening, () => this.#schedule());
    #mount: Mount | null = null;
    #stopWatching: (() => void) | null = null;
    #scheduled = false;

    /** A copy of the scene, with the reader's edits. Null while it is loading or at fault. */
    get scene(): Scene | null {
      const { content } = this.#holder;
      return content.kind === 'scene' ? copyOf(content.scene) : null;
    }

    /** Takes an object, text or a share link. Null goes back to what the attributes say. */
    set scene(input: unknown) {
      if (input === null || input === undefined) this.#followAttributes();
      else this.#holder.read(input);
    }

    connectedCallback(): void {
      this.#takeEarlyScene();
      this.#stopWatching?.();
      this.#stopWatching = watchLanguage(this, () => this.#schedule());
      this.#schedule();
    }

    disconnectedCallback(): void {
      this.#schedule();
    }

    // Style sheets do not follow an element to another document.
    adoptedCallback(): void {
      this.#unmount();
    }

    attributeChangedCallback(attribute: string): void {
      if (attribute === 'scene' || (attribute === 'src' && !this.hasAttribute('scene'))) {
        this.#followAttributes();
      }
      this.#schedule();
    }

    /** A `scene` that was set before this script ran hides the accessor. */
    #takeEarlyScene(): void {
      const early = Object.getOwnPropertyDescriptor(this, 'scene');
      if (early && Reflect.deleteProperty(this, 'scene')) this.scene = early.value;
    }

    #followAttributes(): void {
      const [text, src] = [this.getAttribute('scene'), this.getAttribute('src')];
      if (text !== null) this.#holder.read(text);
      else if (src !== null) this.#holder.pointAt(src);
      else this.#holder.keep(kind.opening);
    }

    // Waiting for the page's script to finish makes many changes one, and a move no change at all.
    #schedule(): void {
      if (this.#scheduled) return;
      this.#scheduled = true;
      queueMicrotask(() => {
        this.#scheduled = false;
        if (this.isConnected) this.#show();
        else this.#rest();
      });
    }

    #show(): void {
      this.#holder.load(this.baseURI);
      (this.#mount ??= mountIn(this.#shadow)).render(this.#figure());
    }

    #rest(): void {
      this.#holder.stop();
      this.#stopWatching?.();
      this.#unmount();
    }

    #unmount(): void {
      this.#mount?.remove();
      this.#mount = null;
    }

    #figure(): ReactElement {
      const { content } = this.#holder;
      const { props, error } = readAttributes(this, kind.attributes);
      const frame = { ...props, locale: languageOf(this) };
      if (error || content.kind !== 'scene') {
        const fault = content.kind === 'error' ? content.error : error;
        const standIn = { ...frame, value: { ...kind.opening, view: LIKELY_VIEW }, playing: false };
        return (
          <Notice frame={frame} error={fault}>
            {!fault && kind.render({ ...standIn, locked: true }, () => {})}
          </Notice>
        );
      }
      return kind.render(
        {
          ...frame,
          value: content.scene,
          onValueChange: (scene) => this.#holder.keep(scene),
          onValueCommit: (scene) => this.#announce('carom-change', { scene: copyOf(scene) }),
        },
        (attributes) => this.#announce('carom-settings', { attributes }),
      );
    }

    #announce(type: string, detail: object): void {
      this.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
    }
  }

  customElements.define(name, CaromFigure);
}
