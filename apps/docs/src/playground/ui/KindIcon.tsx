import type { ReactElement } from 'react';
import { KINDS } from '../kinds/kinds.ts';
import type { Kind } from '../scene/items.ts';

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
      <path d={KINDS[kind].icon} />
    </svg>
  );
}
