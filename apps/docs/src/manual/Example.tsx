import { LocaleProvider } from '@carom/react';
import type { ReactElement, ReactNode } from 'react';

/** One of the kit's examples, as its source shows it: in English, on any page. */
export function Example({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <div className="rp-not-doc">
      <LocaleProvider locale="en">{children}</LocaleProvider>
    </div>
  );
}
