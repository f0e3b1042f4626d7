import type { DefaultMatchResultItem, HighlightInfo } from '@rspress/core/theme-original';
import type { Found } from './find.ts';
import { indexTerms, isHan, WORD } from './terms.ts';

const BEFORE = 30;
const LENGTH = 110;

/** The stretches of a text that hold one of the terms. */
function marksIn(text: string, terms: readonly string[]): [start: number, end: number][] {
  const marks: [number, number][] = [];
  const mark = (start: number, end: number): void => {
    const last = marks.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else marks.push([start, end]);
  };
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (isHan(word)) {
      for (let at = index; at < index + word.length; at++) {
        for (const term of terms) if (text.startsWith(term, at)) mark(at, at + term.length);
      }
    } else if (indexTerms(word).some((term) => terms.includes(term)))
      mark(index, index + word.length);
  }
  return marks;
}

/** The panel takes a start in characters, but a length in which all past Latin-1 count three. */
function highlightsIn(text: string, terms: readonly string[]): HighlightInfo[] {
  return marksIn(text, terms).map(([start, end]) => ({
    start,
    length: text.slice(start, end).replace(/[\u0100-\uffff]/g, '...').length,
  }));
}

function excerpt(text: string, at: number): string {
  const space = text.indexOf(' ', at - BEFORE);
  const start = at <= BEFORE ? 0 : space >= 0 && space < at ? space + 1 : at - BEFORE;
  const end = start + LENGTH;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

/** A row of the search panel: the heading if that matched, or else the keywords, or the words round the first match. */
export function suggestionOf({ section, terms }: Found, query: string): DefaultMatchResultItem {
  const { link, page, heading, isOpening } = section;
  const header = isOpening ? page : `${page} > ${heading}`;
  const row = { link, query, header, title: page };
  const keywords = section.keywords
    .split(/, |，/)
    .filter((each) => marksIn(each, terms).length > 0);
  const text = keywords.length > 0 ? keywords.join(' · ') : section.text;
  const [first] = marksIn(text, terms);
  if (!first || marksIn(heading, terms).length > 0) {
    return {
      ...row,
      type: isOpening ? 'title' : 'header',
      highlightInfoList: highlightsIn(header, terms),
    };
  }
  const statement = excerpt(text, first[0]);
  return { ...row, type: 'content', statement, highlightInfoList: highlightsIn(statement, terms) };
}
