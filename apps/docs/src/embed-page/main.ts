// The script of the embed page. It puts one of carom.js's elements on the page, as the address asks.
import { decodeScene, type Scene } from '@carom/core';
import { attempt, describeError, resolveLocale } from '@carom/react';
import { figureFor } from './figure.ts';
import { reportChanges, reportError, reportHeight } from './messages.ts';
import { WORDS } from './words.ts';

function alertFor(headline: string, message: string): HTMLElement {
  const alert = document.createElement('p');
  alert.setAttribute('role', 'alert');
  alert.append(
    Object.assign(document.createElement('b'), { textContent: `${headline} ` }),
    message,
  );
  return alert;
}

function show(main: HTMLElement): void {
  const options = new URLSearchParams(location.search);
  const root = document.documentElement;
  root.lang = options.get('lang') || 'en';
  root.dataset.theme = options.get('theme') ?? '';
  const words = WORDS[resolveLocale(root.lang, Object.keys(WORDS))] ?? WORDS.en;
  const { error } = attempt(() => {
    const scene: Scene = decodeScene(location.hash);
    document.title = scene.title || 'Carom';
    main.replaceChildren(figureFor(scene, options, words));
  });
  if (error) {
    main.replaceChildren(alertFor(words.failed, describeError(error, { locale: root.lang })));
    reportError(error.message);
  }
}

const main = document.body.appendChild(document.createElement('main'));
show(main);
window.addEventListener('hashchange', () => show(main));
reportChanges(main);
reportHeight(main);
// The site's sign that a page's script has run.
document.documentElement.dataset.awake = '';
