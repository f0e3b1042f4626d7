// The script of the student's page. It puts the address's activity in carom-activity.js's element.
import { reportHeight } from '../embed-page/messages.ts';

const options = new URLSearchParams(location.search);
const root = document.documentElement;
root.lang = options.get('lang') || 'en';
root.dataset.theme = options.get('theme') ?? '';

const main = document.body.appendChild(document.createElement('main'));
const element = main.appendChild(document.createElement('carom-activity'));
const seed = options.get('seed');
if (seed !== null) element.setAttribute('seed', seed);
if (window.parent === window && root.dataset.theme !== 'light')
  root.style.colorScheme = root.dataset.theme === 'dark' ? 'dark' : 'light dark';
if (window.parent === window)
  main.style.cssText = 'max-width: 760px; margin: 0 auto; padding: 16px 8px';

// With no fragment, the element says that the link is cut short.
const show = (): void =>
  element.setAttribute('activity', /^#a\d+\./.test(location.hash) ? location.hash : 'a1.');
show();
window.addEventListener('hashchange', show);
reportHeight(main);
// The site's sign that a page's script has run.
root.dataset.awake = '';
