import { withBase } from '@rspress/core/runtime';
import { useEffect } from 'react';
import { useRoute } from '../parts/language.ts';

interface MovedProps {
  readonly to: string;
  /** The new id of each old section, in the page's language. */
  readonly sections: Readonly<Record<string, string>>;
}

/** Sends a visitor on from a route that is kept only for old links. */
export function Moved({ to, sections }: MovedProps): null {
  const page = withBase(useRoute()(to));
  useEffect(() => {
    const section = new Map(Object.entries(sections)).get(location.hash.slice(1));
    location.replace(section ? `${page}#${section}` : page);
  }, [page, sections]);
  return null;
}
