import type { ReactElement, ReactNode } from 'react';

/** A row of controls that wraps, for a figure's footer. */
export function Controls({ children }: { readonly children?: ReactNode }): ReactElement {
  return <div className="carom-row">{children}</div>;
}
