import { usePage } from '@rspress/core/runtime';
import { Link } from '@rspress/core/theme-original';
import type { ReactElement } from 'react';
import { routeIn, sharedRoute } from '../config/course.ts';
import { wordsIn } from '../src/parts/catalogue.ts';
import { useLanguage } from '../src/parts/language.ts';
import { noteReadingPlace } from './reading-place.ts';
import { WORDS } from './words.ts';

/** A link to this page in each other language. */
export function LanguageLinks(): ReactElement[] {
  const language = useLanguage();
  const { page } = usePage();
  const route = page.pageType === '404' ? '/' : sharedRoute(language, page.routePath);
  return Object.keys(WORDS)
    .filter((other) => other !== language)
    .map((other) => (
      <Link
        key={other}
        href={routeIn(other, route.endsWith('/') ? route : `${route}.html`)}
        className="nav-link"
        lang={other}
        hrefLang={other}
        rel="alternate"
        onClick={() => noteReadingPlace(routeIn(other, route))}
      >
        {wordsIn(other, WORDS).language.short}
      </Link>
    ));
}
