import { useWords as useKitWords } from '@carom/react';
import { type Language, routeIn } from '../../config/course.ts';
import { type Catalogue, wordsIn } from './catalogue.ts';

/** It asks the kit rather than the router, so that figures and exercises also run in Node. */
export function useLanguage(): Language {
  return useKitWords().locale;
}

/** A catalogue's words in the page's language. */
export function useWords<Words>(all: Catalogue<Words>): Words {
  return wordsIn(useLanguage(), all);
}

/** Turns an English route into that of the page's language. */
export function useRoute(): (route: string) => string {
  const language = useLanguage();
  return (route) => routeIn(language, route);
}
