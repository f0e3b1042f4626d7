export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** In reading order. Each is `pages/<language>/lessons/<name>.mdx`. */
export const LESSONS = ['fast-balls', 'ball-against-arc'] as const;
export type Lesson = (typeof LESSONS)[number];

export function routeIn(language: Language, route: string): string {
  return language === 'en' ? route : `/${language}${route}`;
}
