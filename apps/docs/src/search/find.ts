import MiniSearch, { type SearchResult } from 'minisearch';
import { type IndexedPage, type Section, sectionsOf } from './sections.ts';
import { indexTerms, isHan, queryTerms, wordsOf } from './terms.ts';
import { WORDS } from './words.ts';

const MOST_RESULTS = 24;
const MOST_A_PAGE = 4;
const LONGEST_QUERY = 100;
const FIELDS = ['heading', 'keywords', 'page', 'text'] as const;
const FILLERS = new RegExp(
  Object.values(WORDS)
    .flatMap((words) => words?.fillers ?? [])
    .join('|'),
  'g',
);

/** Each is tried only if those before it find nothing. */
const LEEWAYS = ['none', 'slips', 'any word'] as const;
type Leeway = (typeof LEEWAYS)[number];

export interface Found {
  readonly section: Section;
  /** The terms of the section that matched. */
  readonly terms: readonly string[];
}

const spaced = (text: string): string => text.toLowerCase().replace(/[\s-]+/g, ' ');

/** Indexes pages. The function returned finds the sections that suit a query, best first. */
export function createFinder(pages: readonly IndexedPage[]): (query: string) => Found[] {
  const sections = pages.flatMap(sectionsOf);
  const wholeTexts = sections.map((section) =>
    spaced(FIELDS.map((field) => section[field]).join('\n')),
  );
  const index = new MiniSearch({
    fields: [...FIELDS],
    tokenize: indexTerms,
    processTerm: (term) => term,
  });
  index.addAll(sections.map((section, id) => ({ ...section, id })));

  function search(query: string, leeway: Leeway): SearchResult[] {
    const words = wordsOf(query.replace(FILLERS, ' '));
    const phrase = spaced(query).trim();
    return index.search(query, {
      tokenize: () => words.flatMap(queryTerms),
      boost: { heading: 3, keywords: 4, page: 0.5 },
      boostDocument: (id: number) =>
        (sections[id]?.weight ?? 1) * (wholeTexts[id]?.includes(phrase) ? 2 : 1),
      // The last word may be half typed.
      prefix: (term, place, terms) => place === terms.length - 1 && !isHan(term),
      fuzzy: (term) =>
        leeway === 'slips' && term.length > 3 ? Math.min(2, Math.floor(term.length / 3)) : false,
      // A pair that straddles two Chinese words is in no text, so only the characters must be there.
      filter: ({ id, queryTerms: matched }) =>
        leeway === 'any word' ||
        words.every((word) =>
          isHan(word)
            ? Array.from(word).every((character) => wholeTexts[id]?.includes(character))
            : queryTerms(word).every((term) => matched.includes(term)),
        ),
    });
  }

  return (typed) => {
    const query = typed.slice(0, LONGEST_QUERY);
    const results = LEEWAYS.reduce<SearchResult[]>(
      (found, leeway) => (found.length > 0 ? found : search(query, leeway)),
      [],
    );
    const counts = new Map<string, number>();
    return results
      .flatMap(({ id, terms }) => {
        const section = sections[id];
        if (!section) return [];
        const count = (counts.get(section.page) ?? 0) + 1;
        counts.set(section.page, count);
        return count > MOST_A_PAGE ? [] : { section, terms };
      })
      .slice(0, MOST_RESULTS);
  };
}
