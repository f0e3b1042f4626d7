import { useWords as useKitWords } from '@carom/react';
import { type Language, routeIn } from '../../config/course.ts';

/** It asks the kit rather than the router, so that figures and exercises also run in Node. */
export function useLanguage(): Language {
  return useKitWords().locale === 'zh' ? 'zh' : 'en';
}

/** The page's half of a table of words. The Chinese half must have every key of the English. */
export function useWords<Words>(table: { en: Words; zh: NoInfer<Words> }): Words {
  return table[useLanguage()];
}

/** Turns an English route into that of the page's language. */
export function useRoute(): (route: string) => string {
  const language = useLanguage();
  return (route) => routeIn(language, route);
}
