import { LocaleProvider } from '@carom/react';
import { useLang, usePage } from '@rspress/core/runtime';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { sharedRoute } from '../config/course.ts';
import { KeptContext } from '../src/parts/kept.ts';
import { useReadingPlace } from './reading-place.ts';

/** Around every page. It gives all figures the page's language, and keeps work when that changes. */
export function Root({ children }: { readonly children: ReactNode }): ReactElement {
  const language = useLang();
  const { routePath } = usePage().page;
  const route = sharedRoute(language, routePath);
  const [work, setWork] = useState({ route, kept: new Map<string, unknown>() });
  if (work.route !== route) setWork({ route, kept: new Map() });
  useReadingPlace(routePath);
  // Scripts that drive the site wait for this, since the built HTML looks ready before it is.
  useEffect(() => {
    document.documentElement.dataset.awake = '';
  }, []);
  return (
    <LocaleProvider locale={language}>
      <KeptContext value={work.kept}>{children}</KeptContext>
    </LocaleProvider>
  );
}
