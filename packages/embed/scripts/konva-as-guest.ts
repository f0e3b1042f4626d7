import type { Plugin } from 'vite';

const EDITS: readonly { file: string; from: string; to: string }[] = [
  // It would replace a page's own `window.Konva`, and complain on finding one.
  { file: 'Global.js', from: 'Konva._injectGlobal(Konva);', to: '' },
  // A page that requires Trusted Types refuses this, even for no text.
  { file: 'Stage.js', from: "container.innerHTML = '';", to: 'container.replaceChildren();' },
];

/** Takes out the two lines of Konva that do not suit somebody else's page. */
export function konvaAsGuest(): Plugin {
  return {
    name: 'carom-konva-as-guest',
    transform(code, id) {
      const edit = EDITS.find(({ file }) => id.endsWith(`/konva/lib/${file}`));
      if (!edit) return null;
      if (!code.includes(edit.from)) this.error(`${id} no longer holds ${edit.from}`);
      return code.replace(edit.from, edit.to);
    },
  };
}
