import { renderToString } from 'react-dom/server';
import { pageElement, type PageName } from './pages.tsx';

export function renderOnServer(name: PageName, props: object) {
  return renderToString(pageElement(name, props));
}
