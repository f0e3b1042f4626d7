import { LocaleProvider } from '@carom/react';
import { useLang } from '@rspress/core/runtime';
import { type ReactElement, type ReactNode, useEffect } from 'react';

/** Around every page. It gives all figures the page's language. */
export function Root({ children }: { readonly children: ReactNode }): ReactElement {
  // Scripts that drive the site wait for this, since the built HTML looks ready before it is.
  useEffect(() => {
    document.documentElement.dataset.awake = '';
  }, []);
  return <LocaleProvider locale={useLang()}>{children}</LocaleProvider>;
}
