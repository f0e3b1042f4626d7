import type { RspressPlugin } from '@rspress/core';
import { TERMS } from './math.ts';

const SIGNS: Readonly<Record<string, string>> = {
  cdot: '·',
  le: '≤',
  ge: '≥',
  circ: '°',
  sqrt: '√',
  lvert: '|',
  rvert: '|',
  ...Object.fromEntries(TERMS.map((term) => [term, term])),
};

function withoutTex(tex: string): string {
  return tex
    .replace(/\\([a-z]+|.)/gi, (_, name: string) => SIGNS[name] ?? '')
    .replace(/\^2/g, '²')
    .replace(/[{}_^]/g, '');
}

/** A lesson's text without its TeX, tags and expressions, which would clutter search results. */
export function readable(text: string): string {
  return text
    .replace(/\$\$[^]*?\$\$/g, '')
    .replace(/\$([^$\n]+)\$/g, (_, tex: string) => withoutTex(tex))
    .replace(/<\/?[A-Z][^>]*>/g, '')
    .replace(/\{[A-Z_]+\.[\w.]+\}/g, '…');
}

export function searchText(): RspressPlugin {
  return {
    name: 'carom-search-text',
    modifySearchIndexData(pages) {
      for (const page of pages.filter(({ routePath }) => !routePath.includes('/manual/'))) {
        const { content } = page;
        // Each heading holds its offset in the text, by which a match finds its section.
        for (const heading of page.toc.filter(({ charIndex }) => charIndex > 0)) {
          heading.charIndex = readable(content.slice(0, heading.charIndex)).length;
        }
        page.content = readable(content);
      }
    },
  };
}
