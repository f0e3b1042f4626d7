import { useLang } from '@rspress/core/runtime';
import { type Language, routeIn } from '../../config/course.ts';

export function useLanguage(): Language {
  return useLang() === 'zh' ? 'zh' : 'en';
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
