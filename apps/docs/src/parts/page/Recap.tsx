import type { ReactElement, ReactNode } from 'react';
import './page.css';

/** Round a list of the three things to remember. */
export function Recap({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className="recap">{children}</div>;
}
