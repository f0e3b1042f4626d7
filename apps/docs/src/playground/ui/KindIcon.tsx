import type { ReactElement } from 'react';
import type { Kind } from '../scene/items.ts';

const DRAWINGS: Record<Kind, ReactElement> = {
  ball: (
    <>
      <circle cx="15.5" cy="12" r="7" fill="currentColor" fillOpacity="0.25" />
      <path d="M2.5 7.5H6M1 12h4M2.5 16.5H6" strokeWidth="1.5" />
    </>
  ),
  circle: <circle cx="12" cy="12" r="9" fill="currentColor" fillOpacity="0.15" />,
  arc: <path d="M2.5 7.5a9.5 9.5 0 0 0 19 0" strokeWidth="2.75" />,
  segment: <path d="M3 19L21 5" strokeWidth="2.75" />,
};

export function KindIcon({ kind }: { readonly kind: Kind }): ReactElement {
  return (
    <svg
      className={`pg-icon-${kind}`}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      {DRAWINGS[kind]}
    </svg>
  );
}
