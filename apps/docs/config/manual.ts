import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { RspressPlugin } from '@rspress/core';
import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { apiFiles } from './api-files.ts';
import { type Language, routeIn } from './course.ts';
import { LANGUAGES } from './languages.ts';
import { isWanted } from './page-filter.ts';
import { MANUAL_DIR, PAGES_DIR, REPOSITORY_DIR } from './paths.ts';
import { remarkStackedTables } from './stacked-tables.ts';

export interface ManualPage {
  readonly file: string;
  readonly route: string;
}

const LIVE_EXAMPLES: ManualPage = {
  file: join(PAGES_DIR, 'en/manual/live-examples.mdx'),
  route: '/manual/live-examples',
};

function nameOf(file: string): string {
  return relative(MANUAL_DIR, file).split(sep).join('/');
}

/** A page's translation, which has the same name in that language's folder, or else the page itself. */
export function fileIn(language: Language, { file }: ManualPage): string {
  const translation = join(MANUAL_DIR, language, nameOf(file));
  return existsSync(translation) ? translation : file;
}

/** Every English Markdown file under docs/, in the order the README links to them, and then by name. */
export function manualPages(): ManualPage[] {
  const readmeFile = join(REPOSITORY_DIR, 'README.md');
  const readme = existsSync(readmeFile) ? readFileSync(readmeFile, 'utf8') : '';
  const rank = (file: string): number => {
    const at = readme.lastIndexOf(`(docs/${nameOf(file)})`);
    return at < 0 ? readme.length : at;
  };
  return readdirSync(MANUAL_DIR, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .filter((name) => !LANGUAGES.some((language) => name.startsWith(language + sep)))
    .sort()
    .map((name) => join(MANUAL_DIR, name))
    .sort((a, b) => rank(a) - rank(b))
    .map((file) => ({ file, route: `/manual/${nameOf(file).replace(/\.md$/, '')}` }));
}

/** A link from one file to another, as GitHub follows it. `remarkRepositoryLinks` checks these. */
export function isRepositoryLink(url: string): boolean {
  return !/^(?:[/#]|[a-z][a-z\d+.-]*:)/i.test(url);
}

function remarkRepositoryLinks(): (tree: Root, file: { path: string }) => void {
  return (tree, file) => {
    const pages = [...manualPages(), LIVE_EXAMPLES];
    visit(tree, (node) => {
      if (node.type !== 'link' && node.type !== 'definition') return;
      if (!isRepositoryLink(node.url)) return;
      const [path = '', hash] = node.url.split('#');
      const target = resolve(dirname(file.path), decodeURI(path));
      if (!existsSync(target)) {
        // The link stays broken, for the site's test to fail on. One typo should not stop the site.
        console.warn(`${file.path} links to no file: ${node.url}`);
        return;
      }
      const page = pages.find((candidate) =>
        LANGUAGES.some((language) => fileIn(language, candidate) === target),
      );
      const copy = apiFiles().find(({ from }) => from === target);
      if (page) node.url = `${page.route}.html${hash ? `#${hash}` : ''}`;
      else if (copy) node.data = { hProperties: { href: `/${copy.to}` } };
      // The site holds no copy of other files, so a link to one is left as its words.
      else node.data = { hName: 'span', hProperties: { href: undefined } };
    });
  };
}

/** Shows the repository's docs/ folder under manual/, in each language's frame. */
export function manual(): RspressPlugin {
  return {
    name: 'carom-manual',
    markdown: { remarkPlugins: [remarkRepositoryLinks, remarkStackedTables] },
    builderConfig: { output: { copy: apiFiles() } },
    addPages: () =>
      manualPages()
        .flatMap((page) =>
          LANGUAGES.map((language) => ({
            routePath: routeIn(language, page.route),
            filepath: fileIn(language, page),
          })),
        )
        .filter(({ routePath }) => isWanted(routePath)),
  };
}
