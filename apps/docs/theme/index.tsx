import '@fontsource-variable/source-serif-4/wght.css';
import '@fontsource-variable/source-serif-4/wght-italic.css';
import 'katex/dist/katex.min.css';
import './colors.css';
import './page.css';
import './manual.css';
import './touch.css';
import './print.css';

export * from '@rspress/core/theme-original';
export { DocContent } from './DocContent.tsx';
export { NotFoundLayout } from './NotFoundLayout.tsx';
export { Root } from './Root.tsx';
export { Tag } from './Tag.tsx';
export { Nav } from './Nav.tsx';
export { SearchButton } from './SearchButton.tsx';
