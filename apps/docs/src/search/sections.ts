import { WORDS } from './words.ts';

/** A page of the index that the site's build writes. */
export interface IndexedPage {
  readonly routePath: string;
  readonly title: string;
  readonly content: string;
  readonly toc: readonly {
    readonly id: string;
    readonly text: string;
    readonly charIndex: number;
  }[];
}

/** What a search finds: a page's opening, or the text under one of its headings. */
export interface Section {
  readonly link: string;
  readonly page: string;
  /** In an opening, the page's title. */
  readonly heading: string;
  readonly isOpening: boolean;
  readonly keywords: string;
  readonly text: string;
  /** A lesson explains a term, the manual uses it, and the bug gallery and the teachers' page only mention it. */
  readonly weight: number;
}

/** In every language, since a reader may know a term in one and read in another. */
function keywordsOf(route: string): string {
  return Object.values(WORDS)
    .flatMap((words) => Object.entries(words?.keywords ?? {}))
    .flatMap(([page, keywords]) => (route.endsWith(`/${page}`) ? keywords : []))
    .join(', ');
}

export function sectionsOf({ routePath, title, content, toc }: IndexedPage): Section[] {
  const route = routePath.replace(/\.html$|\/$/, '');
  const weight = route.includes('/lessons/') ? 1.5 : /\/(bugs|teachers)$/.test(route) ? 0.5 : 1;
  const headings = [
    { id: '', text: title, charIndex: 0 },
    ...toc.filter(({ charIndex }) => charIndex >= 0),
  ];
  return headings.map(({ id, text, charIndex }, index) => ({
    link: index === 0 ? routePath : `${routePath}#${id}`,
    page: title,
    heading: text,
    isOpening: index === 0,
    keywords: index === 0 ? keywordsOf(route) : '',
    text: content
      .slice(charIndex, headings[index + 1]?.charIndex)
      .replace(/^#+ .*/, '')
      .replace(/\s+/g, ' ')
      .trim(),
    weight,
  }));
}
