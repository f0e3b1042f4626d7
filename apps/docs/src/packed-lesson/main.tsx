// A lesson on a page of its own, outside the site, for a SCORM package.
import { LocaleProvider } from '@carom/react';
import 'katex/dist/katex.min.css';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import '../../theme/colors.css';
import '../../theme/page.css';
import { OUTLINE } from '../course/outline.ts';
import './packed.css';
import { Report } from './Report.tsx';

type Page = ComponentType<{ components: object }>;

const PAGES = import.meta.glob<{ default: Page }>('../../pages/*/lessons/*.mdx');

/** The other pages are not in the package, so a link to one is only its words. */
const components = { a: ({ children }: { children: ReactNode }): ReactElement => <>{children}</> };

const { lang, dataset } = document.documentElement;
const lesson = OUTLINE.find(({ name }) => name === document.body.dataset.lesson);
const load = PAGES[`../../pages/${lang}/lessons/${lesson?.name}.mdx`];
if (!lesson || !load)
  throw new Error(`There is no lesson "${document.body.dataset.lesson}" in "${lang}"`);

void load().then(({ default: Text }) => {
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <LocaleProvider locale={lang}>
      <main className="rp-doc">
        <div className="lesson">
          <Text components={components} />
        </div>
      </main>
      <Report lesson={lesson} />
    </LocaleProvider>,
  );
  dataset.awake = '';
});
