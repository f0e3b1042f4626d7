import { searchIndexHash, withBase } from '@rspress/core/runtime';
import type { DefaultMatchResult, DefaultMatchResultItem } from '@rspress/core/theme-original';

type Search = (query: string) => DefaultMatchResultItem[];

const searches = new Map<string, Search>();

async function loadSearch(language: string): Promise<Search> {
  const file = `search_index.${language}.${searchIndexHash[`###${language}`]}.json`;
  const [{ createFinder }, { suggestionOf }, response] = await Promise.all([
    import('./find.ts'),
    import('./suggestion.ts'),
    fetch(withBase(`/static/${file}`)),
  ]);
  const find = createFinder(await response.json());
  return (query) => find(query).map((found) => suggestionOf(found, query));
}

/** Replaces the stock results, which need the whole query word for word and are not ranked. */
export async function onSearch(query: string, [stock]: DefaultMatchResult[]): Promise<void> {
  const language = document.documentElement.lang;
  const search = searches.get(language) ?? (await loadSearch(language));
  searches.set(language, search);
  if (stock) stock.result = search(query);
}
