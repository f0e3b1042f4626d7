import type { SymbolName } from './notation.ts';

/** A folder of `pages`, such as `en` or `zh`. */
export type Language = string;

/** In reading order. Each is `pages/<language>/lessons/<name>.mdx`. */
export const LESSONS = [
  'vectors',
  'dot-product',
  'overlap',
  'tunnelling',
  'fast-balls',
  'two-moving-balls',
  'walls',
  'arcs',
  'ball-against-arc',
  'bouncing',
  'many-balls',
  'floating-point',
  'momentum',
  'moving-walls',
  'friction',
  'curves',
] as const;
export type Lesson = (typeof LESSONS)[number];

/** What the home page and the sidebar know of a lesson. All of it is read from its pages. */
export interface LessonOutline {
  readonly name: Lesson;
  /** Its place in the course, from 1. */
  readonly number: number;
  readonly title: Record<Language, string>;
  readonly description: Record<Language, string>;
  /** The ids of its exercises. */
  readonly exercises: readonly string[];
  /** Those that its text uses. */
  readonly symbols: readonly SymbolName[];
}

export function routeIn(language: Language, route: string): string {
  return language === 'en' ? route : `/${language}${route}`;
}

/** The reverse of `routeIn`: the route that all translations of a page share. */
export function sharedRoute(language: Language, route: string): string {
  return language === 'en' ? route : route.replace(`/${language}/`, '/');
}
