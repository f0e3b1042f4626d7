import { addStyles } from '@carom/react';
import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

// A shadow root stops the page's selectors, and `all` stops what the host would hand down. Three
// things are let through: light or dark, and the two ways in which a slide deck hides a slide.
// An inline block is the one box in the flow that a page's underline does not reach into.
const HOST_RULES = `
:host{display:block;line-height:0!important;text-indent:0!important;
writing-mode:horizontal-tb!important}
:host([hidden]){display:none!important}
.carom-mount{all:initial;display:inline-block;width:100%;vertical-align:top;direction:ltr;
color-scheme:inherit;visibility:inherit;pointer-events:inherit}
.carom-mount .carom:is(:lang(ar),:lang(fa),:lang(he),:lang(ur)){direction:rtl}
.carom-stack{display:grid;grid-template-columns:minmax(0,1fr)}
.carom-stack>*{grid-area:1/1}
.carom-room{visibility:hidden}`;

export interface Mount {
  readonly render: (figure: ReactElement) => void;
  /** Leaves the shadow root empty. */
  readonly remove: () => void;
}

/** Starts React in a shadow root, out of reach of the page's styles. */
export function mountIn(shadow: ShadowRoot): Mount {
  const page = shadow.ownerDocument;
  // The empty title keeps the host's own from showing as a tooltip over the whole figure.
  const box = Object.assign(page.createElement('div'), { className: 'carom-mount', title: '' });
  shadow.replaceChildren(box);
  const removeRules = addStyles(shadow, HOST_RULES);
  const root = createRoot(box);
  return {
    render: (figure) => root.render(figure),
    remove() {
      root.unmount();
      box.remove();
      removeRules();
    },
  };
}
