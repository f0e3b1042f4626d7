// The script of the embed page. It puts one of carom.js's elements on the page, as the address asks.
import { decodeScene, type Scene } from '@carom/core';
import { figureFor } from './figure.ts';
import { reportChanges, reportError, reportHeight } from './messages.ts';

const HEADLINES = { en: 'This figure could not be opened.', zh: '无法打开这幅交互图。' };

function alertFor(message: string, language: string): HTMLElement {
  const headline = HEADLINES[/^zh\b/i.test(language) ? 'zh' : 'en'];
  const alert = document.createElement('p');
  alert.setAttribute('role', 'alert');
  alert.append(
    Object.assign(document.createElement('b'), { textContent: `${headline} ` }),
    Object.assign(document.createElement('span'), { textContent: message, lang: 'en' }),
  );
  return alert;
}

function show(main: HTMLElement): void {
  const options = new URLSearchParams(location.search);
  const root = document.documentElement;
  root.lang = options.get('lang') || 'en';
  root.dataset.theme = options.get('theme') ?? '';
  try {
    const scene: Scene = decodeScene(location.hash);
    document.title = scene.title || 'Carom';
    main.replaceChildren(figureFor(scene, options));
  } catch (thrown) {
    const message = thrown instanceof Error ? thrown.message : String(thrown);
    main.replaceChildren(alertFor(message, root.lang));
    reportError(message);
  }
}

const main = document.body.appendChild(document.createElement('main'));
show(main);
window.addEventListener('hashchange', () => show(main));
reportChanges(main);
reportHeight(main);
// The site's sign that a page's script has run.
document.documentElement.dataset.awake = '';
