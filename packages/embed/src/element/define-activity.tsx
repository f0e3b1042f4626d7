import { Activity, type ActivityProps } from '@carom/activity/react';
import { Figure } from '@carom/react';
import type { ReactElement } from 'react';
import { fetchText, type LoadError } from '../scene/fetch-text.ts';
import { say } from '../words/index.ts';
import { languageOf, watchLanguage } from './language.ts';
import { mountIn, type Mount } from './mount.ts';

const NAME = 'carom-activity';
const THEMES = ['page', 'system', 'light', 'dark'] as const;
const HOLDS_LINK = /#a\d+\./;

interface Fetched {
  readonly src: string;
  readonly request: AbortController;
  text?: string;
  error?: LoadError;
}

/** Defines `<carom-activity>`, unless an earlier copy of this script has. */
export function defineActivity(): void {
  if (customElements.get(NAME)) return;

  class CaromActivity extends HTMLElement {
    static readonly observedAttributes = ['activity', 'src', 'seed', 'theme', 'scorm'];

    readonly #shadow = this.attachShadow({ mode: 'open' });
    #given: ActivityProps['activity'] | null = null;
    #fetched: Fetched | null = null;
    #mount: Mount | null = null;
    #stopWatching: (() => void) | null = null;
    #scheduled = false;

    /** What was set here, or else the attribute. */
    get activity(): ActivityProps['activity'] | null {
      return this.#given ?? this.getAttribute('activity');
    }

    /** Takes an object, text or a link. Null goes back to what the attributes say. */
    set activity(input: ActivityProps['activity'] | null) {
      this.#given = input;
      this.#schedule();
    }

    connectedCallback(): void {
      // An `activity` that was set before this script ran hides the accessor.
      const early = Object.getOwnPropertyDescriptor(this, 'activity');
      if (early && Reflect.deleteProperty(this, 'activity')) this.activity = early.value;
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
      if (attribute === 'activity' || attribute === 'src') this.#given = null;
      this.#schedule();
    }

    #schedule(): void {
      if (this.#scheduled) return;
      this.#scheduled = true;
      queueMicrotask(() => {
        this.#scheduled = false;
        if (this.isConnected)
          return (this.#mount ??= mountIn(this.#shadow)).render(this.#content());
        this.#stopWatching?.();
        this.#unmount();
      });
    }

    #unmount(): void {
      this.#mount?.remove();
      this.#mount = null;
    }

    #fetch(src: string): Fetched {
      if (this.#fetched?.src === src) return this.#fetched;
      this.#fetched?.request.abort();
      const fetched: Fetched = (this.#fetched = { src, request: new AbortController() });
      void fetchText(src, this.baseURI, fetched.request.signal)
        .then(
          (text) => (fetched.text = text),
          (error: LoadError) => (fetched.error = error),
        )
        .then(() => this.#schedule());
      return fetched;
    }

    #content(): ReactElement {
      const locale = languageOf(this);
      const theme = THEMES.find((known) => known === this.getAttribute('theme'));
      const src = this.getAttribute('src');
      const mustFetch = this.activity === null && src !== null && !HOLDS_LINK.test(src);
      const { text, error } = mustFetch
        ? this.#fetch(src)
        : { text: this.activity ?? src ?? '', error: undefined };
      if (text === undefined) {
        const messages = error && { 'figure.error': say({ key: 'activity.unfetched' }, locale) };
        return (
          <Figure
            {...{ locale, theme, error, messages }}
            aspectRatio={3}
            status={say({ key: 'activity.loading' }, locale)}
          />
        );
      }
      return (
        <Activity
          {...{ locale, theme }}
          activity={text}
          seed={this.getAttribute('seed') ?? undefined}
          keep={this.hasAttribute('scorm') ? 'scorm' : 'browser'}
          onScore={(detail) =>
            this.dispatchEvent(
              new CustomEvent('carom-score', { bubbles: true, composed: true, detail }),
            )
          }
        />
      );
    }
  }

  customElements.define(NAME, CaromActivity);
}
