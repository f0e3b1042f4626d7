// CAROM_PAGES, a regular expression, limits the site to the routes that it matches: a quick build.
import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { PAGES_DIR } from './paths.ts';

const pattern = process.env.CAROM_PAGES ?? '';

export const isWholeSite = pattern === '';

export function isWanted(route: string): boolean {
  return new RegExp(pattern).test(route);
}

/** Files under pages/ that are not to be built. The home pages always are. */
export function pagesLeftOut(): string[] {
  return readdirSync(PAGES_DIR, { recursive: true, encoding: 'utf8' })
    .map((file) => file.split(sep).join('/'))
    .filter((file) => file.endsWith('.mdx') && !/^\w+\/index\.mdx$/.test(file))
    .filter((file) => !isWanted(`/${file.replace(/^en\/|\.mdx$/g, '')}`));
}
